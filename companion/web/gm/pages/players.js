// The players' page. Getting them in: the join code, the address that it holds, and a tunnel for those far away.
import { t } from "../../shared/i18n.js";
import { aside, banner, button, fold, iconButton, submitButton } from "../../ui/kit/controls.js";
import { bind, segmented, select, textField, toggle, worded } from "../../ui/kit/fields.js";
import { confirmDialog, h, inlineForm, local, openDialog, redraw, toast } from "../../ui/kit/index.js";
import { covered, coveredNote, peek } from "../air.js";
import { copy, copyLink } from "../parts/clipboard.js";
import { box, halves, pageHead, pending, steps } from "../parts/forms.js";
import { call, change, refetch, resource } from "../parts/server.js";
import { connected, keysBox, seatsBox } from "./seats.js";

const INSTALL = { Windows: "winget install --id Cloudflare.cloudflared", macOS: "brew install cloudflared" };

/** @param {object} body */
const setNetwork = (body) => change("api/network", { method: "PUT", body });

/** @param {boolean} remote */
const copyJoinLink = (remote) => copyLink("join", (links) => (remote ? links.remote : links).join.url);

/** A change that may cut phones off asks while any is there. @param {App} app @param {string} text @param {object} body */
async function closeWay(app, text, body) {
  const question = { title: t("gm.join.cut_title"), text, action: t("gm.join.cut"), danger: true };
  return (!connected(app, "player") || (await confirmDialog(question))) && setNetwork(body);
}

/** @param {App} app @param {any} network */
function lanSwitch(app, network) {
  const set = (/** @type {boolean} */ lan) =>
    lan ? setNetwork({ lan }) : closeWay(app, t("gm.join.cut_lan"), { lan });
  return !network.fixed && toggle(t("gm.join.lan"), network.lan, set, t("gm.join.lan_hint"));
}

const closedNote = () => banner("mixed", "wifi-off", t("gm.join.closed"));

const cause = (/** @type {string} */ name) => h("li", t(`gm.join.cause_${name}`));
const causes = () => h("ul.causes", ["same", "firewall", "public", "guest", "vpn"].map(cause));

/** @param {App} app */
function inviteBox(app) {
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
      const reachable = remote || network.lan;
      if (reachable) fetchCode(network);
      return [
        network.public_url && segmented("", places, remote ? "remote" : "room", (id) => (remote = id === "remote")),
        reachable
          ? h("div.join-code", code.url && h("img", { src: code.url, alt: t("gm.join.code") }))
          : [closedNote(), lanSwitch(app, network)],
        h("p.centred", { role: "status" }, `${t("gm.seat.connected")}: ${phones}`),
        network.lan && !remote && !app.presence.phones_seen && fold("causes", t("gm.join.no_phone"), causes),
      ];
    },
    footer: () => button(t("gm.join.copy"), () => copyJoinLink(remote), { icon: "copy" }),
  });
}

/** @param {string} text @param {string} [system] */
function commandLine(text, system) {
  const copyButton = iconButton("copy", t("gm.copy_of", { name: text }), () => copy(text));
  return h("div.row.command", system && h("span.small.muted", system), h("code.grow", text), copyButton);
}

/** @param {App} app */
function remoteBox(app) {
  const network = resource("api/network").result;
  if (!network) return null;
  const draft = local("tunnel", () => ({ address: "" }));
  const use = async () => {
    if (!(await setNetwork({ public_url: draft.address }))) return;
    draft.address = "";
    toast(t("gm.remote.set"), { tone: "good" });
  };
  const forget = () => closeWay(app, t("gm.join.cut_remote"), { public_url: null });
  const props = { required: true, spellcheck: "false", placeholder: "https://….trycloudflare.com" };
  const address = h("div.grow.roomy", textField(t("gm.remote.address"), ...bind(draft, "address"), props));
  const form = inlineForm("form.row.ends.wrap", use, address, submitButton(t("gm.remote.use")));
  const guide = () => [
    steps(
      [t("gm.remote.install"), Object.entries(INSTALL).map(([system, line]) => commandLine(line, system))],
      [t("gm.remote.run"), commandLine(`cloudflared tunnel --url http://127.0.0.1:${network.port}`)],
      [t("gm.remote.paste"), covered() ? coveredNote(app) : form],
    ),
    aside(t("gm.remote.limits")),
  ];
  return box(
    "link",
    t("gm.remote.title"),
    network.public_url
      ? [
          banner("good", "check", t("gm.remote.set")),
          h(
            "div.row.wrap",
            button(t("gm.remote.copy"), () => copyJoinLink(true), { icon: "copy", kind: "primary" }),
            button(t("gm.remote.code"), () => openJoinCode(app, true)),
            button(t("gm.remote.forget"), forget, { kind: "quiet" }),
          ),
        ]
      : h("p.muted", t("gm.remote.about")),
    fold("tunnel", t(network.public_url ? "gm.remote.again" : "gm.remote.guide"), guide),
  );
}

/** @param {App} app */
export const playersPage = (app) => [
  pageHead(t("gm.nav.players"), t("gm.players.about")),
  halves([inviteBox(app), remoteBox(app)], [seatsBox(app), keysBox()]),
];
