// The one place where choices, hold and bonuses wait: a bar above the tabs, and the sheet that it opens.
/** @import { Prompt } from "../shared/types.js" */
import { inOrder } from "../shared/frames.js";
import { dotted, signed, t } from "../shared/i18n.js";
import { captioned, h, icon, openDialog } from "../ui/kit/index.js";
import { promptForm } from "../ui/log/prompts.js";
import { rolledFor, rolledNote } from "../ui/moves/form.js";
import { holds, waiting } from "../ui/sheet/in-hand.js";

/** @param {App} app */
export const myPrompts = (app) => inOrder(app.state.prompts).filter(([, prompt]) => prompt.mine);

/** Choices about this player's characters that someone else must make. @param {App} app */
const awaited = (app) =>
  inOrder(app.state.prompts).filter(([, prompt]) => !prompt.mine && app.holds(prompt.character ?? ""));

/** @param {App} app @param {Prompt} prompt */
const waitsFor = (app, { by, answerer = "" }) =>
  by === "gm" ? t("player.awaits.gm") : t("player.awaits", { name: app.say({ character: answerer }) });

/** @param {App} app @param {Prompt} prompt */
const subjectOf = (app, { move, roll, title }) => dotted(app.pack.moves[move ?? ""]?.name, !roll && app.say(title));

/** @param {App} app @param {ReturnType<typeof awaited>} prompts */
export const awaitedNotes = (app, prompts) =>
  prompts.map(([key, prompt]) =>
    h("div.banner", { key }, icon("clock"), captioned(waitsFor(app, prompt), app.say(prompt.title))),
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
      .map(([, prompt]) => waitsFor(app, prompt)),
  ];
}

/** @param {App} app @param {string} me */
function openWaiting(app, me) {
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
  const text = asked
    ? [h("b", t("player.your_call")), " ", subjectOf(app, prompts[0][1])]
    : [h("span.sr-only", t("player.in_hand")), " ", brief.join(" · ")];
  const bar = h(
    "button.row.dock-bar",
    { key: String(asked), class: asked && "asked", onclick: () => openWaiting(app, me) },
    asked ? h("b.count", prompts.length) : icon("hand"),
    h("span.grow.clip", " ", text),
    icon("up"),
  );
  const props = { "aria-live": "polite", "aria-label": t("player.waiting") };
  return h("section.dock", props, (asked || brief.length > 0) && bar);
}
