// The weapons on a sheet, and whom they were last aimed at.
/** @import { Being, Character, Item } from "../../shared/types.js" */
import { inOrder } from "../../shared/frames.js";
import { being } from "../table/people.js";

/** @param {Item} item */
export const isWeapon = (item) => Boolean(item.damage || item.attack);

/** @param {Partial<Being>} sheet */
export const weapons = (sheet) => inOrder(sheet.items ?? {}).filter(([, item]) => isWeapon(item));

/** The game's own gear is named in the reader's language. @param {App} app @param {Item} item */
export const itemName = (app, item) => app.pack.gear[item.gear ?? ""]?.name ?? item.name;

/**
 * With each `@name` as what the sheet has under it, or else as what it is called.
 * @param {App} app @param {Character} sheet @param {string} formula
 */
export function readable({ pack }, { fields, playbook = "" }, formula) {
  return formula.replace(/@([\w-]+)/g, (_, id) => {
    const value = fields[id] ?? pack.playbooks[playbook]?.values[id];
    return String(value ?? (pack.stats[id] ?? pack.tracks[id])?.name ?? id.replaceAll("_", " "));
  });
}

/** Whom a sheet last attacked, if they still stand. @param {App} app @param {string} id */
export function lastTarget(app, id) {
  const attacks = app.state.log.filter(
    ({ kind, move, character, npc }) =>
      (character ?? npc) === id && (kind === "attack" || app.pack.moves[move ?? ""]?.form.item),
  );
  const target = attacks.at(-1)?.target ?? "";
  const npc = app.state.npcs[target];
  const stands = npc ? !npc.dead && !npc.archived : being(app, target) && !app.state.characters[target].status.fate;
  return stands ? target : undefined;
}
