import { h } from "../kit/index.js";
import { condition } from "./condition.js";
import { identity } from "./identity.js";
import { alerts, bonuses } from "./in-hand.js";
import { items } from "./items.js";
import { ownMoves } from "./own-moves.js";
import { sheetOf } from "./parts.js";
import { choices } from "./playbook.js";
import { skills } from "./skills.js";
import { stats } from "./stats.js";
import { tracks } from "./tracks.js";
import { written } from "./written.js";

/** A character's sheet, with a section for each mechanism of the game. Only who holds it can change it. @param {App} app @param {string} id */
export function sheet(app, id) {
  const parts = sheetOf(app, id);
  /** @type {[place: number, section: Child][]} */
  const sections = [
    [10, stats(parts)],
    [20, condition(parts)],
    [25, items(parts)],
    [30, tracks(parts)],
    [40, skills(parts)],
    [60, bonuses(parts)],
    [85, choices(parts)],
    [90, ownMoves(parts)],
    [95, written(parts)],
    ...app.fromAll("sheetSection", parts),
  ];
  const ordered = sections.sort(([one], [other]) => one - other).map(([, section]) => section);
  return h("div.stack.sheet", { key: `sheet:${id}` }, identity(parts), alerts(app, id), ordered);
}
