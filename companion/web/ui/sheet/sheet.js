/** @import { App } from "../app.js" */
import { h } from "../kit/view.js";
import { bonuses, growth, motorPool, projects, vehicle } from "./assets.js";
import { condition } from "./condition.js";
import { identity } from "./identity.js";
import { alerts } from "./in-hand.js";
import { bonds, stats, tracks } from "./numbers.js";
import { sheetOf } from "./parts.js";
import { skills } from "./skills.js";

const SECTIONS = [stats, condition, tracks, skills, bonds, bonuses, projects, vehicle, motorPool, growth];

/** A character's sheet, with a section for each mechanism of the game. Only who holds it can change it. @param {App} app @param {string} id */
export function sheet(app, id) {
  const parts = sheetOf(app, id);
  return h(
    "div.stack.sheet",
    { key: `sheet:${id}` },
    identity(parts),
    alerts(app, id),
    SECTIONS.map((section) => section(parts)),
  );
}
