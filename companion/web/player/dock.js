// The one place where choices, hold and bonuses wait: a bar above the tabs, and the sheet that it opens.
/** @import { App } from "../ui/app.js" */
import { inOrder } from "../shared/frames.js";
import { signed, t } from "../shared/i18n.js";
import { captioned } from "../ui/kit/controls.js";
import { openDialog } from "../ui/kit/dialogs.js";
import { icon } from "../ui/kit/icons.js";
import { h } from "../ui/kit/view.js";
import { promptForm } from "../ui/log/prompts.js";
import { rolledFor, rolledNote } from "../ui/moves/form.js";
import { holds, waiting } from "../ui/sheet/in-hand.js";

/** @param {App} app */
export const myPrompts = (app) => inOrder(app.state.prompts).filter(([, prompt]) => prompt.mine);

/** Choices about this player's characters that someone else must make. @param {App} app */
export const awaited = (app) =>
  inOrder(app.state.prompts).filter(([, prompt]) => !prompt.mine && app.holds(prompt.character));

/** @param {App} app @param {ReturnType<typeof awaited>} prompts */
export const awaitedNotes = (app, prompts) =>
  prompts.map(([key, { by, answerer = "", title }]) =>
    h(
      "div.banner",
      { key },
      icon("clock"),
      captioned(
        by === "gm" ? t("player.awaits.gm") : t("player.awaits", { name: app.say({ character: answerer }) }),
        app.say(title),
      ),
    ),
  );

/** Each thing in hand, in a few words. @param {App} app @param {string} me */
function inBrief(app, me) {
  const { bonuses, status } = app.state.characters[me];
  const hold = holds(app, me).reduce((sum, [, count]) => sum + count, 0);
  return [
    ...status.alerts.map(({ words }) => app.say(words)),
    ...(hold ? [`${t("ui.hold")} ${hold}`] : []),
    ...Object.values(bonuses).map(({ value, words }) => `${signed(value)} ${app.say(words)}`),
    ...awaited(app)
      .slice(0, 1)
      .map(([, { by, answerer = "" }]) =>
        by === "gm" ? t("player.awaits.gm") : t("player.awaits", { name: app.say({ character: answerer }) }),
      ),
  ];
}

/** @param {App} app @param {string} me */
export function openWaiting(app, me) {
  openDialog({
    title: t("player.waiting"),
    while: () => app.state.characters[me] && myPrompts(app).length + inBrief(app, me).length,
    body: () => [myPrompts(app).map(([id]) => promptForm(app, id)), awaitedNotes(app, awaited(app)), waiting(app, me)],
  });
}

/** @param {App} app @param {string} me */
export function dock(app, me) {
  const prompts = myPrompts(app).filter(([id]) => !rolledFor(app, id));
  const rolled = myPrompts(app).flatMap(([id]) => rolledFor(app, id) ?? []);
  const brief = [...rolled.slice(0, 1).map(rolledNote), ...inBrief(app, me)];
  const asked = prompts.length > 0;
  return h(
    "section.dock",
    { "aria-live": "polite", "aria-label": t("player.waiting") },
    (asked || brief.length > 0) &&
      h(
        "button.dock-bar",
        { type: "button", key: String(asked), class: asked && "asked", onclick: () => openWaiting(app, me) },
        asked ? h("b.count", null, prompts.length) : icon("hand"),
        h(
          "span.grow.clip",
          null,
          " ",
          h(asked ? "b" : "span.sr-only", null, t(asked ? "player.your_call" : "player.in_hand")),
          " ",
          asked
            ? [app.pack.moves[prompts[0][1].move ?? ""]?.name, !prompts[0][1].roll && app.say(prompts[0][1].title)]
                .filter(Boolean)
                .join(" · ")
            : brief.join(" · "),
        ),
        icon("up"),
      ),
  );
}
