// The stream: setting OBS up, the overlay's editor, and buttons for a button box.
import { t } from "../../shared/i18n.js";
import { bind, segmented, textField, worded } from "../../ui/kit/fields.js";
import { banner, h, inlineForm, local, submitButton, toast } from "../../ui/kit/index.js";
import { overlayEditor } from "../editor/editor.js";
import { copy, copyLink } from "../parts/clipboard.js";
import { dockAddress } from "../parts/dock.js";
import { box, buttonRow, pageHead, steps } from "../parts/forms.js";
import { call, signalOverlay } from "../parts/server.js";
import { actionsView } from "./actions.js";

/** @param {App} app */
export function streamPage(app) {
  const open = local("stream", () => ({ tab: app.presence.overlay ? "layout" : "setup" }));
  const views = { setup: guide, layout: overlayEditor, buttons: actionsView };
  const tabs = worded("gm.stream.", Object.keys(views));
  return [
    pageHead(t("gm.nav.stream"), t("gm.stream.about"), segmented("", tabs, ...bind(open, "tab"))),
    h("div.stack", { key: open.tab }, views[/** @type {keyof typeof views} */ (open.tab)](app)),
  ];
}

/** @param {App} app */
function guide(app) {
  const live = app.presence.overlay;
  const copyOverlay = () => copyLink("overlay");
  const test = () => signalOverlay(app, "test");
  const obs = box(
    "show",
    t("gm.stream.obs"),
    steps(
      [
        t("gm.stream.step_copy"),
        buttonRow(t("gm.stream.copy_overlay"), copyOverlay, { kind: "primary", icon: "copy" }),
      ],
      t("gm.stream.step_source"),
      t("gm.stream.step_paste"),
      [t("gm.stream.step_test"), buttonRow(t("gm.stream.test"), test, { icon: "dice" })],
    ),
    live
      ? banner("good", "check", t("gm.stream.connected"), "status")
      : banner("neutral", "clock", t("gm.stream.waiting"), "status"),
  );
  const advice = h(
    "div.stack",
    box("warning", t("gm.stream.blank"), h("p.muted", t("gm.stream.blank_text", { tab: t("gm.stream.layout") }))),
    dockBox(),
    box("eye-off", t("gm.air.on_air"), h("p.muted", t("gm.air.about"))),
  );
  return h("div.halves", obs, advice);
}

function dockBox() {
  const draft = local("pairing", () => ({ code: "" }));
  async function pair() {
    if (!(await call("api/pairing/confirm", { body: draft }))) return;
    draft.code = "";
    toast(t("gm.dock.paired"), { tone: "good" });
  }
  const props = { required: true, inputmode: "numeric", autocomplete: "off", maxlength: 12 };
  const code = h("div.grow", textField(t("gm.dock.code"), ...bind(draft, "code"), props));
  return box(
    "sheet",
    t("gm.stream.dock"),
    steps(
      [t("gm.stream.dock_text"), buttonRow(t("gm.dock.copy"), () => copy(dockAddress()), { icon: "copy" })],
      [
        t("gm.dock.step_code"),
        inlineForm("form.row.ends.wrap", pair, code, submitButton(t("gm.dock.pair"), { kind: "" })),
      ],
    ),
  );
}
