// What is undone, struck or withdrawn must not air, though it may be waiting in the queue.
/** @import { Change, Frame, State } from "./types.js" */

const THINGS = /^(characters|clocks|npcs|notes|showing|progress|sheets)$/;
const WORDS = /^(name|portrait|title|html|picture)$/;
const VEILED = /^(filled|hp|harm|status|conditions)$/;

/** @type {(change: Change) => string} */
const thingOf = ({ path }) => path.slice(0, 2).join();

/** A thing goes, its words or picture are replaced, or a clock or a foe is veiled. @param {Change} change */
function withdraws({ path, before, after }) {
  const [kind, , field] = path;
  const hidden = after === undefined && path.length < 4 && (!field || VEILED.test(field));
  return THINGS.test(kind) && before !== undefined && (hidden || WORDS.test(kind === "sheets" ? path[3] : field));
}

/** @param {Frame} frame */
const strikes = ({ entry, updates }) => !entry && updates.some(({ struck }) => struck);

/** The entries that a frame undoes, strikes or hides. @param {Frame} frame */
export const cancelled = (frame) => [
  ...frame.updates.filter(({ undone }) => undone || strikes(frame)).map(({ id }) => id),
  ...frame.removed,
];

/**
 * Moves what a frame takes back out of those that wait and into the frame itself, so that the two cancel out.
 * @param {Frame} frame @param {Frame[]} waiting @param {State | null} shown
 * @returns {Frame} The part of it that takes something off the screen, and so cannot wait.
 */
export function retract(frame, waiting, shown) {
  const entries = cancelled(frame);
  const urgent = frame.changes.filter((change) => strikes(frame) || withdraws(change));
  const things = new Set(urgent.map(thingOf));
  const onScreen = (/** @type {Change} */ { path }) =>
    path.slice(0, -1).reduce((tree, name) => tree?.[name], /** @type {any} */ (shown));
  const updates = frame.updates.filter(({ id }) => entries.includes(id) && shown?.log.some((old) => old.id === id));
  /** @type {Change[]} */
  const moved = [];
  for (const other of waiting) {
    const own = entries.includes(other.entry?.id ?? "");
    if (own) for (const change of other.changes) things.add(thingOf(change));
    moved.push(...other.changes.filter((change) => things.has(thingOf(change))));
    other.changes = other.changes.filter((change) => !things.has(thingOf(change)));
    const outdated = own ? [...entries, ...frame.updates.map(({ id }) => id)] : entries;
    other.updates = other.updates.filter(({ id }) => !outdated.includes(id));
    if (own) Object.assign(other, { entry: undefined, cues: [] });
  }
  frame.changes.unshift(...moved);
  return { ...frame, entry: undefined, updates, changes: urgent.filter(onScreen) };
}
