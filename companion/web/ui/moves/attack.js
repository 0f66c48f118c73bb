// An attack: the weapon, the target, the roll.
import { t } from "../../shared/i18n.js";
import { sendWithDice } from "../dice/roll-options.js";
import { bind, chips } from "../kit/fields.js";
import { button, h } from "../kit/index.js";
import { being } from "../table/people.js";
import { openMove } from "./form.js";
import { targetOptions } from "./terms.js";
import { itemName, lastTarget, weapons } from "./weapons.js";

/** @param {App} app @param {string} id A character or an NPC. */
const attackMove = (app, id) => (id in app.state.characters ? app.pack.attack_move : app.pack.npc_attack_move);

/** @param {App} app @param {string} character @param {string} [item] Empty for none. Left out: the usual one. */
export function openAttack(app, character, item) {
  const move = being(app, character).attack_moves?.[item ?? ""] ?? attackMove(app, character);
  if (move) return openMove(app, { character, move, terms: item === undefined ? {} : { item } });
  const options = () => targetOptions(app, character, true);
  const command = { type: "attack", character, item, target: lastTarget(app, character) ?? options()[0]?.id };
  const fields = () => chips(t("ui.move.target"), options(), ...bind(command, "target"));
  const text = itemName(app, being(app, character).items[item ?? ""]);
  sendWithDice(app, command, { title: t("log.attack"), text, action: t("log.attack"), fields });
}

/** A button for each weapon at hand and, in a fight, for bare hands. @param {App} app @param {string} id */
export function weaponButtons(app, id) {
  const ready = weapons(being(app, id)).filter(([, { equipped, count }]) => equipped && count);
  const unarmed = app.state.turns.round && app.fromOne("attacks")?.unarmed;
  /** @param {string} key @param {string} name @param {Child} [hint] */
  const one = (key, name, hint) =>
    button([name, " ", h("span.choice-hint", hint)], () => openAttack(app, id, key), { key, icon: "target" });
  const all = ready.map(([key, item]) =>
    one(key, itemName(app, item), item.max_uses && `${item.uses}/${item.max_uses}`),
  );
  if (unarmed) all.push(one("", unarmed));
  return all.length > 0 && h("div.row.wrap.even", { role: "group", "aria-label": t("ui.attack.with") }, all);
}
