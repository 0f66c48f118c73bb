// What a phone takes over from the console: game sessions, scenes and the X-card.
import { dotted, t } from "../../shared/i18n.js";
import { bind, captioned, formDialog, h, rowCard, sendIfSure, smallButton, textField } from "../../ui/kit/index.js";

/** @type {SheetModule<"no_gm">} */
export default (app) => {
  /** @param {string} title @param {string} type */
  function openTitled(title, type) {
    const draft = { title: "" };
    const body = () =>
      textField(t("gm.title"), ...bind(draft, "title"), { maxlength: 200, hint: t("gm.story.title_hint") });
    formDialog(app, { title, action: t("gm.story.begin"), body, command: () => ({ type, ...draft }) });
  }

  function end() {
    const title = t("gm.story.end_title", { number: app.state.story.session });
    return sendIfSure(app, { type: "session.end" }, { title, text: t("gm.story.end_text"), action: t("gm.story.end") });
  }

  function storyLine() {
    const { session, running, title, scene } = app.state.story;
    if (!running) {
      const start = () => openTitled(t("gm.story.session", { number: session + 1 }), "session.start");
      return [
        captioned(t(session ? "gm.story.between" : "gm.story.before")),
        smallButton(t("gm.story.start"), start, { icon: "play", kind: "primary" }),
      ];
    }
    const cut = smallButton(t("gm.story.new_scene"), () => openTitled(t("gm.story.new_scene"), "story.mark"), {
      icon: "flag",
    });
    return [
      captioned(
        t("gm.story.session", { number: session }),
        dotted(title, scene && t("gm.story.scene", { number: scene.number })),
      ),
      h("div.row.even.story-buttons", cut, smallButton(t("gm.story.end"), end, { icon: "stop" })),
    ];
  }

  const noGm = () => !app.state.table.guided;
  return {
    noGm,
    tableSection: () =>
      noGm() &&
      rowCard(h("div.line.wrap.story-line", { role: "group", "aria-label": t("gm.story.label") }, storyLine())),
    xcardActions: () => noGm() && smallButton(t("gm.xcard.clear"), () => app.send({ type: "xcard.clear" })),
  };
};
