// Who is connected, removing a player, and replacing keys that were seen.
/** @import { App } from "../../ui/app.js" */
import { t } from "../../shared/i18n.js";
import { keepKey } from "../../shared/key.js";
import { button, captioned, toggle } from "../../ui/kit/controls.js";
import { confirmDialog } from "../../ui/kit/dialogs.js";
import { toast } from "../../ui/kit/toasts.js";
import { h } from "../../ui/kit/view.js";
import { copyLink } from "../parts/clipboard.js";
import { box } from "../parts/forms.js";
import { SOCKET, change } from "../parts/server.js";

/** @typedef {{ role: string, player?: string, characters: string[], count: number }} Seat */

/** @param {App} app @param {string} role @returns {Seat[]} */
const seatsOf = (app, role) => (app.presence.seats ?? []).filter((/** @type {Seat} */ seat) => seat.role === role);

/** How many screens of a role are connected. @param {App} app @param {string} role */
export const connected = (app, role) => seatsOf(app, role).reduce((sum, { count }) => sum + count, 0);

/** @param {number} count */
const light = (count) =>
  h(
    "span.light",
    { class: count > 0 && "lit" },
    t(count ? "gm.seat.connected" : "gm.seat.absent"),
    count > 1 && ` ×${count}`,
  );

/** @param {App} app */
export function seatsBox(app) {
  const characters = Object.values(app.state.characters);
  const online = seatsOf(app, "player");
  const players = new Set([...characters, ...online].flatMap(({ player }) => player ?? []));
  /** @param {string} player */
  function playerRow(player) {
    const names = characters.filter((character) => character.player === player).map(({ name }) => name);
    const name = names.join(", ") || t("gm.seat.choosing");
    const remove = async () =>
      (await confirmDialog({
        title: t("gm.seat.remove_title", { name }),
        text: t("gm.seat.remove_text"),
        action: t("gm.seat.remove"),
        danger: true,
      })) && app.send({ type: "player.remove", player });
    return h(
      "li.line",
      { key: player },
      captioned(name, light(online.find((seat) => seat.player === player)?.count ?? 0)),
      button(t("gm.seat.remove"), remove, { small: true }),
    );
  }
  const roles = ["overlay", "gm", "watch", "buttons", "bridge"].filter(
    (role) => role === "overlay" || connected(app, role),
  );
  return box(
    "party",
    t("gm.seat.title"),
    h(
      "ul.plain.rows",
      null,
      !players.size && h("li.muted", null, t("gm.seat.no_players")),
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

export const keysBox = () =>
  box(
    "lock",
    t("gm.links.title"),
    h("p.muted", null, t("gm.links.about")),
    h(
      "div.row.wrap",
      null,
      button(t("gm.links.replace"), replaceKeys, { kind: "danger", icon: "shield" }),
      button(t("gm.links.copy_console"), () => copyLink("gm"), { icon: "copy" }),
    ),
  );
