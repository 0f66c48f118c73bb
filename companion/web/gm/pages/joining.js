// Getting players in: the join code, and the address that it holds.
import { t } from "../../shared/i18n.js";
import { banner, button, fold } from "../../ui/kit/controls.js";
import { segmented, select, toggle, worded } from "../../ui/kit/fields.js";
import { confirmDialog, h, openDialog, redraw } from "../../ui/kit/index.js";
import { covered, coveredNote, peek } from "../air.js";
import { copyLink } from "../parts/clipboard.js";
import { box, pending } from "../parts/forms.js";
import { call, change, refetch, resource } from "../parts/server.js";
import { connected } from "./seats.js";

/** @param {object} body */
export const setNetwork = (body) => change("api/network", { method: "PUT", body });

/** @param {boolean} remote */
export const copyJoinLink = (remote) => copyLink("join", (links) => (remote ? links.remote : links).join.url);

/** A change that may cut phones off asks while any is there. @param {App} app @param {string} text @param {() => unknown} close */
export async function closeWay(app, text, close) {
  const question = { title: t("gm.join.cut_title"), text, action: t("gm.join.cut"), danger: true };
  return (!connected(app, "player") || (await confirmDialog(question))) && close();
}

/** @param {App} app @param {any} network */
function lanSwitch(app, network) {
  const set = (/** @type {boolean} */ lan) =>
    lan ? setNetwork({ lan }) : closeWay(app, t("gm.join.cut_lan"), () => setNetwork({ lan }));
  return !network.fixed && toggle(t("gm.join.lan"), network.lan, set, t("gm.join.lan_hint"));
}

const closedNote = () => banner("mixed", "wifi-off", t("gm.join.closed"));

const cause = (/** @type {string} */ name) => h("li", t(`gm.join.cause_${name}`));
const causes = () => h("ul.causes", ["same", "firewall", "public", "guest", "vpn"].map(cause));

/** @param {App} app */
export function inviteBox(app) {
  const found = resource("api/network");
  const network = found.result;
  if (!network) return box("wifi", t("gm.join.title"), pending(found));
  const addresses = network.addresses.map((/** @type {any} */ { address, adapter, kind }) => ({
    id: address,
    label: `${address} · ${t(`gm.join.kind_${kind}`)} (${adapter})`,
  }));
  const best = { id: "", label: t("gm.join.best", { address: network.addresses[0]?.address ?? "–" }) };
  const pick = (/** @type {string} */ address) => setNetwork({ address });
  const show = button(t("gm.join.show"), () => openJoinCode(app), { kind: "primary" });
  const copyButton = button(t("gm.join.copy"), () => copyJoinLink(false), { icon: "copy" });
  return box(
    "wifi",
    t("gm.join.title"),
    h("div.row.wrap", show, copyButton),
    lanSwitch(app, network),
    !network.lan && closedNote(),
    network.lan && [
      covered() ? coveredNote(app) : select(t("gm.join.address"), network.address ?? "", [best, ...addresses], pick),
      !addresses.length && banner("bad", "wifi-off", t("gm.join.no_network")),
      !app.presence.phones_seen && h("div.help", h("h4", t("gm.join.no_phone")), causes()),
    ],
  );
}

/** The code is fetched only now, and is gone again with the dialog. @param {App} app */
export async function openJoinCode(app, remote = false) {
  if (!(await peek(app))) return;
  refetch();
  const code = { asked: "", url: "" };
  /** @param {any} network */
  async function fetchCode(network) {
    const asked = JSON.stringify([remote, network]);
    if (code.asked === asked) return;
    code.asked = asked;
    const picture = await call(`api/links/join.svg?remote=${Number(remote)}`, { as: "blob" });
    if (code.asked !== asked) return;
    URL.revokeObjectURL(code.url);
    code.url = picture ? URL.createObjectURL(picture) : "";
    redraw();
  }
  const places = worded("gm.join.", ["room", "remote"]);
  openDialog({
    title: t("gm.join.scan"),
    onClose: () => URL.revokeObjectURL(code.url),
    body() {
      const found = resource("api/network");
      const network = found.result;
      if (!network) return pending(found);
      const phones = t("gm.bar.phones", { count: connected(app, "player") });
      if (remote && !network.public_url) return banner("mixed", "wifi-off", t("gm.remote.none"));
      const reachable = remote || network.lan;
      if (reachable) fetchCode(network);
      return [
        network.public_url && segmented("", places, remote ? "remote" : "room", (id) => (remote = id === "remote")),
        reachable
          ? h("div.join-code", code.url && h("img", { src: code.url, alt: t("gm.join.code") }))
          : [closedNote(), lanSwitch(app, network)],
        remote && h("p.centred.small.join-link", resource("api/links", network.public_url).result?.remote?.join.url),
        h("p.centred", { role: "status" }, `${t("gm.seat.connected")}: ${phones}`),
        network.lan && !remote && !app.presence.phones_seen && fold("causes", t("gm.join.no_phone"), causes),
      ];
    },
    footer: () => button(t("gm.join.copy"), () => copyJoinLink(remote), { icon: "copy" }),
  });
}
