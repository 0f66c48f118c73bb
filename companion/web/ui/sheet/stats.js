// Stats: as tiles, or as dots under their headings.
/** @import { Character, Stat } from "../../shared/types.js" */
/** @import { Editing, Sheet } from "./parts.js" */
import { numeral, signed, t } from "../../shared/i18n.js";
import { stepper } from "../kit/fields.js";
import { h, icon } from "../kit/index.js";
import { starred } from "../table/people.js";
import { openEditor, sheetSection } from "./parts.js";

/** @typedef {[id: string, stat: Stat][]} Stats */

/** Letters of stats' names that fit in a row on a small phone. */
const LETTERS_ACROSS = 38;

/** @param {App} app */
export const shownStats = (app) => Object.entries(app.pack.stats).filter(([, { hidden }]) => !hidden);

/** Those that are set, and not worked out. @param {App} app */
export const ownStats = (app) => shownStats(app).filter(([, stat]) => !stat.is);

/** @param {Stat} stat @param {number} value */
export const statValue = (stat, value) => (stat.min < 0 && !stat.is ? signed : numeral)(value);

/** What a stat brings to a roll. @param {App} app @param {Character} character @param {string} id */
export const rolledValue = (app, { stats, adds = {} }, id) =>
  id in adds ? signed(adds[id]) : statValue(app.pack.stats[id], stats[id] ?? 0);

/** By the id of the stat that heads them, which is empty for the rest. @param {Stats} stats @returns {[string, Stats][]} */
const grouped = (stats) =>
  [...new Set(stats.map(([, { under }]) => under ?? ""))].map((head) => [
    head,
    stats.filter(([, { under }]) => (under ?? "") === head),
  ]);

/** A control for each stat that can be set, under its heading. @param {App} app @param {(id: string, stat: Stat) => Child} control */
export const statRows = (app, control) =>
  grouped(ownStats(app)).map(([head, stats]) =>
    h(
      "div.stack.tight",
      head && h("h3.label", app.pack.stats[head].name),
      stats.map(([id, stat]) => control(id, stat)),
    ),
  );

/** @param {App} app @param {Editing} editing */
export function statFields(app, editing) {
  const { character, save, saveNumber } = editing;
  const rows = statRows(app, (id, { name, min, max }) => {
    const set = saveNumber?.("stats", id) ?? ((value) => save({ stats: { [id]: value } }));
    return stepper(name, character.stats[id] ?? 0, set, { min, max, signed: min < 0 });
  });
  return [rows, !character.kind && app.fromAll("statFields", editing)];
}

/** @param {Sheet} sheet @param {string} id */
const star = ({ app, character }, id) =>
  starred(app, character).includes(id) && [icon("star"), h("span.sr-only", ` ${t("ui.sheet.highlighted")}`)];

/** @param {Sheet} sheet @param {Stats} stats */
function tiles(sheet, stats) {
  const { app, character } = sheet;
  const labels = stats.map(([, { name, short }]) => (stats.length > 5 && short) || name);
  const all = stats.map(([id, { name }], place) =>
    h(
      "li.framed.stat",
      { key: id, class: star(sheet, id) && "highlighted", title: name },
      h("span.clip", labels[place]),
      " ",
      h("b", rolledValue(app, character, id)),
      character.adds?.[id] !== undefined && [" ", h("span", numeral(character.stats[id]))],
      star(sheet, id),
    ),
  );
  const fit = Math.max(2, Math.min(5, Math.floor(LETTERS_ACROSS / Math.max(...labels.map(({ length }) => length)))));
  const columns = Math.ceil(stats.length / Math.ceil(stats.length / fit));
  return h("ul.plain.stats", { style: { "--columns": columns } }, all);
}

/** @param {Sheet} sheet @param {string} id @param {Stat} stat */
function rating({ app, character }, id, { dots, max }) {
  const value = rolledValue(app, character, id);
  if (!dots) return h("b", value);
  const pips = Array.from({ length: max }, (_, at) => h("span", { class: at < character.stats[id] && "filled" }));
  return h("span.dots", { role: "img", "aria-label": value }, pips);
}

/** @param {Sheet} sheet @param {string} head @param {Stats} stats */
function group(sheet, head, stats) {
  const { app, character } = sheet;
  const rows = stats.map(([id, stat]) =>
    h("li.row", { key: id }, h("span.grow.clip", stat.name), star(sheet, id), " ", rating(sheet, id, stat)),
  );
  const { name, hidden } = app.pack.stats[head] ?? {};
  return h(
    "div.stack.tight",
    { key: head },
    head && h("h3.row.spread", name, " ", !hidden && h("b", rolledValue(app, character, head))),
    h("ul.plain.ratings", rows),
  );
}

/** @param {Sheet} sheet */
export function stats(sheet) {
  const { app, mine } = sheet;
  const all = shownStats(app);
  const loose = all.filter(([id]) => !all.some(([, { under }]) => under === id));
  const tiled = loose.filter(([, { under, dots }]) => !under && !dots);
  const groups = grouped(loose.filter((stat) => !tiled.includes(stat))).map((parts) => group(sheet, ...parts));
  const edit = () => openEditor(sheet, t("ui.sheet.stats"), (now) => statFields(app, now));
  const body = [tiled.length > 0 && tiles(sheet, tiled), groups.length > 0 && h("div.card.rows", groups)];
  return all.length > 0 && sheetSection(t("ui.sheet.stats"), body, { edit: mine && ownStats(app).length > 0 && edit });
}
