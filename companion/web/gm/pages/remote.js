// Remote players: the tunnel that one button starts, or the address of the GM's own.
import { t } from "../../shared/i18n.js";
import { aside, banner, button, fold, submitButton } from "../../ui/kit/controls.js";
import { bind, textField } from "../../ui/kit/fields.js";
import { h, inlineForm, local, toast } from "../../ui/kit/index.js";
import { covered, coveredNote } from "../air.js";
import { leftToBrowser } from "../parts/dock.js";
import { box, buttonRow } from "../parts/forms.js";
import { change, resource } from "../parts/server.js";
import { place } from "../places.js";
import { closeWay, copyJoinLink, openJoinCode, setNetwork } from "./joining.js";

const DOWNLOADS = "https://developers.cloudflare.com/cloudflare-one/connections/connect-networks/downloads/";
const FAILURES = ["not_installed", "failed", "died"];

/** Whether this window has started the tunnel, and is yet to show its code. */
let awaited = false;

export function startTunnel(install = false) {
  awaited = true;
  return change("api/tunnel", { body: { install } });
}

/** @param {App} app @param {string} state */
export function tunnelChanged(app, state) {
  if (state !== "open" || !awaited) return;
  awaited = false;
  if (place() === "players" && !covered()) openJoinCode(app, true);
}

/** @param {string | null} installer */
function installing(installer) {
  const onclick = (/** @type {Event} */ event) => leftToBrowser() && event.preventDefault();
  const link = { href: DOWNLOADS, target: "_blank", rel: "noreferrer", onclick };
  const download = h("a.button", link, t("gm.remote.download"));
  const install = button(t("gm.remote.install", { installer: installer ?? "" }), () => startTunnel(true), {
    kind: "primary",
  });
  const again = button(t("gm.remote.installed"), async () => {
    if ((await startTunnel())?.tunnel.state === "missing") toast(t("gm.remote.not_found"), { tone: "bad" });
  });
  return h("div.row.wrap", installer && install, download, again);
}

/** @param {App} app @param {any} network */
function tunnelControls(app, { tunnel: { state, detail, installer }, public_url, viewers }) {
  const words = t(`gm.remote.state_${state}`);
  if (state === "starting" || state === "installing") {
    const cancel = buttonRow(t("ui.cancel"), () => change("api/tunnel", { method: "DELETE" }));
    return [h("p", { role: "status" }, words), h("progress", { "aria-label": words }), cancel];
  }
  const trouble = FAILURES.includes(state) && [
    banner("bad", "warning", words, "alert"),
    detail && !covered() && h("code.command", detail),
  ];
  if (state === "missing") return [banner("mixed", "info", words, "status"), installing(installer)];
  if (state === "not_installed") return [trouble, installing(installer)];
  const start = buttonRow(t(trouble ? "gm.remote.restart" : "gm.remote.start"), () => startTunnel(), {
    kind: "primary",
  });
  if (trouble || !public_url) return [trouble || h("p.muted", words), start];
  const stop = () =>
    closeWay(app, t("gm.join.cut_remote"), () =>
      state === "off" ? setNetwork({ public_url: null }) : change("api/tunnel", { method: "DELETE" }),
    );
  return [
    state === "reconnecting"
      ? banner("bad", "wifi-off", words, "alert")
      : banner("good", "check", state === "off" ? t("gm.remote.set") : words, "status"),
    h(
      "div.row.wrap",
      button(t("gm.remote.copy"), () => copyJoinLink(true), { icon: "copy", kind: "primary" }),
      button(t("gm.remote.code"), () => openJoinCode(app, true)),
      button(t(state === "off" ? "gm.remote.forget" : "gm.remote.stop"), stop, { kind: "quiet" }),
    ),
    // A pasted quick tunnel's address is remembered, and is likely last week's.
    state === "off" && viewers && buttonRow(t("gm.remote.restart"), () => startTunnel()),
    viewers && aside(t("gm.remote.limits", { viewers })),
  ];
}

/** @param {App} app @param {number} port */
function ownAddress(app, port) {
  const draft = local("tunnel", () => ({ address: "" }));
  const use = async () => {
    if (!(await setNetwork({ public_url: draft.address }))) return;
    draft.address = "";
    toast(t("gm.remote.set"), { tone: "good" });
  };
  const props = { required: true, spellcheck: "false", placeholder: "https://…" };
  const address = h("div.grow.roomy", textField(t("gm.remote.address"), ...bind(draft, "address"), props));
  const form = inlineForm("form.row.ends.wrap", use, address, submitButton(t("gm.remote.use")));
  return [aside(t("gm.remote.paste", { address: `http://127.0.0.1:${port}` })), covered() ? coveredNote(app) : form];
}

/** @param {App} app */
export function remoteBox(app) {
  const network = resource("api/network").result;
  if (!network) return null;
  const own = fold("tunnel", t("gm.remote.own"), () => ownAddress(app, network.port));
  return box("link", t("gm.remote.title"), tunnelControls(app, network), own);
}
