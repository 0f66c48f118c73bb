// A new character's stats, in each of the ways that a game may hand them out.
/** @import { ById } from "../../shared/types.js" */
/** @import { Walk } from "./walk.js" */
import { dotted, t } from "../../shared/i18n.js";
import { optionList, segmented, stepper } from "../kit/fields.js";
import { aside, captioned, h } from "../kit/index.js";
import { ownStats, statFields, statRows, statValue } from "./stats.js";

/** @param {App} app @param {Walk} walk */
const linesOf = ({ pack }, { draft }) => pack.playbooks[draft.playbook]?.stat_lines ?? [];

/** Before the player has moved any. The best scores go where the playbook is strongest. @param {App} app @param {Walk} walk */
export function usualStats(app, walk) {
  const { starting_stats, playbooks, creation } = app.pack;
  const stats = { ...starting_stats, ...playbooks[walk.draft.playbook]?.stats, ...linesOf(app, walk)[walk.line] };
  const ranked = Object.keys(starting_stats).sort((one, other) => stats[other] - stats[one]);
  const scores = [...(creation?.scores ?? [])].sort((one, other) => other - one);
  return { ...stats, ...Object.fromEntries(scores.map((score, place) => [ranked[place], score])) };
}

/** @param {App} app @param {string} id */
const highest = ({ pack }, id) => Math.min(pack.stats[id].max, pack.creation?.most ?? Infinity);

/** @param {ById<number>} stats */
const sum = (stats) => Object.values(stats).reduce((total, value) => total + value, 0);

/** A stat line stands in for the points. @param {App} app @param {Walk} walk */
export function pointsLeft(app, walk) {
  const points = linesOf(app, walk).length ? null : app.pack.creation?.points;
  return points ? points - sum(walk.draft.stats) + sum(usualStats(app, walk)) : undefined;
}

/** With the points that are left spread evenly. @param {App} app @param {Walk} walk */
export function finalStats(app, walk) {
  const stats = { ...walk.draft.stats };
  const points = pointsLeft(app, walk) ?? 0;
  for (let point = 0; point < points; point++) {
    const open = ownStats(app).filter(([id]) => stats[id] < highest(app, id));
    if (open.length) stats[open[Math.floor((point * open.length) / points)][0]]++;
  }
  return stats;
}

/** @param {App} app @param {Walk} walk */
function lineField(app, walk) {
  const options = linesOf(app, walk).map((line, place) => {
    const stats = ownStats(app).filter(([id]) => id in line);
    const said = stats.map(([id, stat]) => `${stat.short || stat.name}\u00a0${statValue(stat, line[id])}`);
    return { id: String(place), label: dotted(...said) };
  });
  function pick(/** @type {string} */ place) {
    walk.line = Number(place);
    walk.draft.stats = usualStats(app, walk);
  }
  return options.length > 0 && optionList(t("ui.walk.line"), options, String(walk.line), pick);
}

/** Taking a score swaps it with the stat that has it. @param {App} app @param {Walk} walk @param {number[]} scores */
function scoreFields(app, walk, scores) {
  const { stats } = walk.draft;
  /** @param {string} id @param {number} score */
  function take(id, score) {
    // Of several with that score, the one that the player placed last keeps it longest.
    const holders = Object.keys(stats).filter((other) => stats[other] === score);
    const [giver] = holders.sort((one, other) => walk.placed.indexOf(one) - walk.placed.indexOf(other));
    if (stats[id] !== score) Object.assign(stats, { [giver]: stats[id], [id]: score });
    walk.placed = [...walk.placed.filter((other) => other !== id), id];
  }
  const distinct = [...new Set(scores)].sort((one, other) => other - one);
  const rows = statRows(app, (id, stat) => {
    const options = distinct.map((score) => ({ id: String(score), label: statValue(stat, score) }));
    const bar = segmented(stat.name, options, String(stats[id]), (score) => take(id, Number(score)));
    return h("div.score", { key: id }, captioned(stat.name, stat.text), bar);
  });
  return [aside(t("ui.walk.scores")), rows];
}

/** @param {App} app @param {Walk} walk @param {number} left */
function pointFields(app, walk, left) {
  const [{ stats }, usual] = [walk.draft, usualStats(app, walk)];
  const rows = statRows(app, (id, { name, text, min }) => {
    const max = Math.max(stats[id], Math.min(highest(app, id), stats[id] + left));
    const range = { min: usual[id], max, signed: min < 0, hint: text };
    return stepper(name, stats[id], (value) => (stats[id] = value), range);
  });
  return [aside(t("ui.walk.points")), rows];
}

/** @param {App} app @param {Walk} walk */
export function statStep(app, walk) {
  const { draft } = walk;
  const [scores, left] = [app.pack.creation?.scores ?? [], pointsLeft(app, walk)];
  const save = (/** @type {ById<any>} */ { stats, ...others }) =>
    Object.assign(draft, others, { stats: { ...draft.stats, ...stats } });
  const [editing, lines] = [{ character: draft, save }, lineField(app, walk)];
  if (!lines && !scores.length && left === undefined) return statFields(app, editing);
  return [
    scores.length ? [linesOf(app, walk).length > 1 && lines, scoreFields(app, walk, scores)] : lines,
    left !== undefined && pointFields(app, walk, left),
    app.fromAll("statFields", editing),
  ];
}
