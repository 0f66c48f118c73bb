// Game sessions, and the acts, sequences and scenes that cut them.
/** @import { App } from "../../ui/app.js" */
import { t } from "../../shared/i18n.js";
import { button, textField } from "../../ui/kit/controls.js";
import { openDialog } from "../../ui/kit/dialogs.js";
import { icon } from "../../ui/kit/icons.js";
import { h } from "../../ui/kit/view.js";
import { statisticsView } from "../../ui/rules/shown.js";
import { party } from "../../ui/table/people.js";
import { afterPeek } from "../air.js";
import { openHandout } from "../pages/handouts.js";
import { bind, commandDialog } from "../parts/forms.js";
import { menuButton } from "../parts/menu.js";
import { openShow } from "../parts/showing.js";
import { lastAward, openAwards } from "./awards.js";

/** @param {App} app */
export function storyBar(app) {
  const { session, running, title, act, sequence, scene } = app.state.story;
  const marks = Object.entries({ act, sequence, scene }).flatMap(([level, mark]) =>
    mark ? [t(`gm.story.${level}`, { number: mark.number })] : [],
  );
  const between = t(session ? "gm.story.between" : "gm.story.before");
  const choices = () => [
    !running && { label: t("gm.story.new_scene"), icon: "flag", run: () => openMark(app, "scene") },
    { label: t("gm.story.new_sequence"), icon: "flag", run: () => openMark(app, "sequence") },
    { label: t("gm.story.new_act"), icon: "flag", run: () => openMark(app, "act") },
    { label: t("gm.story.statistics"), icon: "star", run: afterPeek(app, () => openStatistics(app)) },
    { label: t("gm.story.show_statistics"), icon: "show", run: () => openShow(app, "statistics") },
    running && { label: t("gm.story.end"), icon: "stop", run: () => openEnd(app) },
  ];
  const name = running && (scene?.title || sequence?.title || act?.title || title);
  const numbers = running ? [t("gm.story.session", { number: session }), ...marks].join(" · ") : between;
  return h(
    "div.story",
    { role: "group", "aria-label": t("gm.story.label") },
    h(
      "div.story-text",
      null,
      h("span.clip", { class: name && "small muted" }, numbers),
      name && h("strong.clip", null, name),
    ),
    running
      ? button(t("gm.story.new_scene"), () => openMark(app, "scene"), { small: true, icon: "flag" })
      : button(t("gm.story.start"), () => openStart(app), { small: true, icon: "play", kind: "primary" }),
    menuButton("story", t("gm.story.more"), choices),
  );
}

/** @param {App} app @param {string} title @param {{ type: string, level?: string }} command */
function openTitled(app, title, command) {
  const draft = { title: "" };
  const props = { autofocus: true, maxlength: 200, hint: t("gm.story.title_hint") };
  commandDialog(app, {
    title,
    action: t("gm.story.begin"),
    body: () => textField(t("gm.title"), ...bind(draft, "title"), props),
    command: () => ({ ...command, ...draft }),
  });
}

/** @param {App} app */
const openStart = (app) =>
  openTitled(app, t("gm.story.session", { number: app.state.story.session + 1 }), { type: "session.start" });

/** @param {App} app @param {"act" | "sequence" | "scene"} level */
export const openMark = (app, level) => openTitled(app, t(`gm.story.new_${level}`), { type: "story.mark", level });

/** @param {App} app */
function openEnd(app) {
  const move = app.pack.moves[app.pack.mechanisms.session_end ?? ""];
  commandDialog(app, {
    title: t("gm.story.end_title", { number: app.state.story.session }),
    action: t("gm.story.end"),
    body: () => [
      h("p", null, t("gm.story.end_text")),
      move && h("p", null, t("gm.story.end_move", { move: move.name })),
    ],
    command: () => ({ type: "session.end" }),
    done: () => openWrapUp(app),
  });
}

/** What usually follows the end of an evening. @param {App} app */
function openWrapUp(app) {
  const { awards } = app.pack.mechanisms;
  const { session } = app.state.story;
  openDialog({
    title: t("gm.story.over", { number: session }),
    body: (close) => [
      lastAward(app) && h("p.banner.tone-good", { role: "status" }, icon("check"), lastAward(app)),
      awards &&
        party(app).length > 0 &&
        !lastAward(app) &&
        button(t("gm.award.title", { track: app.pack.tracks[awards.track].name }), () => openAwards(app, true), {
          icon: "star",
          kind: "primary",
        }),
      button(t("gm.story.show_statistics"), () => openShow(app, "statistics"), { icon: "show" }),
      button(t("gm.story.recap"), () => (close(), openHandout({ kind: "recap", session: String(session) })), {
        icon: "print",
      }),
    ],
  });
}

/** @param {App} app */
const openStatistics = (app) =>
  openDialog({
    title: t("gm.story.statistics"),
    body: () => statisticsView(app),
    footer: () => button(t("gm.show.action"), () => openShow(app, "statistics"), { kind: "primary", icon: "show" }),
  });
