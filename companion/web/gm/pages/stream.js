// The stream: setting OBS up, the overlay's editor, and buttons for a button box.
/** @import { App } from "../../ui/app.js" */
import { t } from "../../shared/i18n.js";
import { button, segmented } from "../../ui/kit/controls.js";
import { icon } from "../../ui/kit/icons.js";
import { h, local } from "../../ui/kit/view.js";
import { overlayEditor } from "../editor/editor.js";
import { copyLink } from "../parts/clipboard.js";
import { box, pageHead, steps } from "../parts/forms.js";
import { actionsView } from "./actions.js";

/** @param {App} app */
export function streamPage(app) {
  const open = local("stream", () => ({ tab: app.presence.overlay ? "layout" : "setup" }));
  const views = { setup: guide, layout: overlayEditor, buttons: actionsView };
  const tabs = Object.keys(views).map((id) => ({ id, label: t(`gm.stream.${id}`) }));
  return [
    pageHead(
      t("gm.nav.stream"),
      t("gm.stream.about"),
      segmented("", tabs, open.tab, (tab) => (open.tab = tab)),
    ),
    h("div.stack", { key: open.tab }, views[/** @type {keyof typeof views} */ (open.tab)](app)),
  ];
}

/** @param {App} app */
function guide(app) {
  const live = app.presence.overlay;
  const action = (/** @type {Parameters<typeof button>} */ ...parts) => h("div.row", null, button(...parts));
  const test = () => app.connection.tell({ type: "signal", signal: "overlay.test" });
  return h(
    "div.halves",
    null,
    box(
      "show",
      t("gm.stream.obs"),
      steps(
        [
          t("gm.stream.step_copy"),
          action(t("gm.stream.copy_overlay"), () => copyLink("overlay"), { kind: "primary", icon: "copy" }),
        ],
        t("gm.stream.step_source"),
        t("gm.stream.step_paste"),
        [t("gm.stream.step_test"), action(t("gm.stream.test"), test, { icon: "dice" })],
      ),
      h(
        "p.banner",
        { role: "status", class: live && "tone-good" },
        icon(live ? "check" : "clock"),
        t(live ? "gm.stream.connected" : "gm.stream.waiting"),
      ),
    ),
    h(
      "div.stack",
      null,
      box(
        "warning",
        t("gm.stream.blank"),
        h("p.muted", null, t("gm.stream.blank_text", { tab: t("gm.stream.layout") })),
      ),
      box(
        "sheet",
        t("gm.stream.dock"),
        h("p.muted", null, t("gm.stream.dock_text")),
        action(t("gm.links.copy_console"), () => copyLink("gm"), { icon: "copy" }),
      ),
      box("eye-off", t("gm.air.on_air"), h("p.muted", null, t("gm.air.about"))),
    ),
  );
}
