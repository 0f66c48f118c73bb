// Who is connected, removing a player, and replacing keys that were seen.
import { t } from "../../shared/i18n.js";
import { keepKey } from "../../shared/key.js";
import { toggle } from "../../ui/kit/fields.js";
import { button, captioned, confirmDialog, h, sendIfSure, smallButton, toast } from "../../ui/kit/index.js";
import { copyLink } from "../parts/clipboard.js";
import { box } from "../parts/forms.js";
import { SOCKET, change } from "../parts/server.js";

/** @typedef {{ role: string, player?: string, characters: string[], count: number }} Seat */

/** @param {App} app @param {string} role @returns {Seat[]} */
const seatsOf = (app, role) => (app.presence.seats ?? []).filter((/** @type {Seat} */ seat) => seat.role === role);

/** How many screens of a role are connected. @param {App} app @param {string} role */
export const connected = (app, role) => seatsOf(app, role).reduce((sum, { count }) => sum + count, 0);

/** @param {number} count */
function light(count) {
  const text = t(count ? "gm.seat.connected" : "gm.seat.absent");
  return h("span.light", { class: count > 0 && "lit" }, text, count > 1 && ` ×${count}`);
}

/** @param {App} app */
export function seatsBox(app) {
  const characters = Object.values(app.state.characters);
  const online = seatsOf(app, "player");
  const players = new Set([...characters, ...online].flatMap(({ player }) => player ?? []));
  /** @param {string} player */
  function playerRow(player) {
    const names = characters.filter((character) => character.player === player).map(({ name }) => name);
    const name = names.join(", ") || t("gm.seat.choosing");
    const [title, text, action] = [t("gm.seat.remove_title", { name }), t("gm.seat.remove_text"), t("gm.seat.remove")];
    const remove = () => sendIfSure(app, { type: "player.remove", player }, { title, text, action, danger: true });
    const status = light(online.find((seat) => seat.player === player)?.count ?? 0);
    return h("li.line", { key: player }, captioned(name, status), smallButton(action, remove));
  }
  const roles = ["overlay", "gm", "watch", "buttons", "bridge"].filter(
    (role) => role === "overlay" || connected(app, role),
  );
  return box(
    "party",
    t("gm.seat.title"),
    h(
      "ul.plain.rows",
      !players.size && h("li.muted", t("gm.seat.no_players")),
      [...players].map(playerRow),
      roles.map((role) => h("li.line", { key: role }, captioned(t(`gm.seat.${role}`), light(connected(app, role))))),
    ),
  );
}

async function replaceKeys() {
  let keep = true;
  const agreed = await confirmDialog({
    title: t("gm.links.replace"),
    text: t("gm.links.replace_text"),
    body: () => toggle(t("gm.links.keep_overlays"), keep, (on) => (keep = on), t("gm.links.keep_overlays_hint")),
    action: t("gm.links.replace"),
    danger: true,
  });
  const links = agreed && (await change("api/keys/replace", { body: { socket: SOCKET, keep_overlays: keep } }));
  if (!links) return;
  keepKey(links.gm.key);
  toast(t("gm.links.replaced"), { tone: "good" });
}

export function keysBox() {
  const replace = button(t("gm.links.replace"), replaceKeys, { kind: "danger", icon: "shield" });
  const copy = button(t("gm.links.copy_console"), () => copyLink("gm"), { icon: "copy" });
  return box("lock", t("gm.links.title"), h("p.muted", t("gm.links.about")), h("div.row.wrap", replace, copy));
}
