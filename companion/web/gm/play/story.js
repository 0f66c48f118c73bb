// Game sessions, and the acts, sequences and scenes that cut them.
import { t } from "../../shared/i18n.js";
import { bind, textField } from "../../ui/kit/fields.js";
import { button, h, openDialog, smallButton } from "../../ui/kit/index.js";
import { statisticsView } from "../../ui/rules/shown.js";
import { afterPeek } from "../air.js";
import { openHandout } from "../pages/handouts.js";
import { commandDialog } from "../parts/forms.js";
import { menuButton } from "../parts/menu.js";
import { openShow } from "../parts/showing.js";
import { openFight } from "./fight.js";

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
    !app.state.turns.round && { label: t("gm.fight.start"), icon: "target", run: () => openFight(app) },
    { label: t("gm.story.statistics"), icon: "star", run: afterPeek(app, () => openStatistics(app)) },
    { label: t("gm.story.show_statistics"), icon: "show", run: () => openShow(app, "statistics") },
    running && { label: t("gm.story.end"), icon: "stop", run: () => openEnd(app) },
  ];
  const name = running && (scene?.title || sequence?.title || act?.title || title);
  const numbers = running ? [t("gm.story.session", { number: session }), ...marks].join(" · ") : between;
  return h(
    "div.row.grow.story",
    { role: "group", "aria-label": t("gm.story.label") },
    h("div.story-text", h("span.clip", { class: name && "small muted" }, numbers), name && h("strong.clip", name)),
    running
      ? smallButton(t("gm.story.new_scene"), () => openMark(app, "scene"), { icon: "flag" })
      : smallButton(t("gm.story.start"), () => openStart(app), { icon: "play", kind: "primary" }),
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
  commandDialog(app, {
    title: t("gm.story.end_title", { number: app.state.story.session }),
    action: t("gm.story.end"),
    body: () => [h("p", t("gm.story.end_text")), app.fromAll("sessionEnd")],
    command: () => ({ type: "session.end" }),
    done: () => openWrapUp(app),
  });
}

/** What usually follows the end of an evening. @param {App} app */
function openWrapUp(app) {
  const { session } = app.state.story;
  const openRecap = () => openHandout({ kind: "recap", session: String(session) });
  openDialog({
    title: t("gm.story.over", { number: session }),
    body: (close) => [
      app.fromAll("wrapUp"),
      button(t("gm.story.show_statistics"), () => openShow(app, "statistics"), { icon: "show" }),
      button(t("gm.story.recap"), () => (close(), openRecap()), { icon: "print" }),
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
