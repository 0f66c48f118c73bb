// Reads the log for the stage: which dice a frame throws, and which card it belongs on.
/** @import { Die, Entry, Frame, Throw, Wave } from "./types.js" */

const MOST_WAVES = 4;
const ROLLS = /^(move|roll|draw)$/;
const DEEDS = /^(harm|heal|time|fate|injury|npc|hold|advance|award|raise)$/;

/** @type {(entry: Entry) => Die[]} */
const diceOf = (entry) =>
  entry.dice ?? (entry.parts ?? []).flatMap((part) => (typeof part === "string" ? [] : part.dice));

/** Whether it has a card of its own, and is not just a line on another's. @param {Entry} entry */
export const hasCard = (entry) =>
  !entry.quiet &&
  !entry.undone &&
  (ROLLS.test(entry.kind) || (!entry.parent && (DEEDS.test(entry.kind) || diceOf(entry).length > 0)));

/** @type {(entry: Entry | undefined, log: Entry[]) => Entry | undefined} */
export function cardOf(entry, log) {
  if (!entry || hasCard(entry)) return entry;
  const parent = log.find(({ id }) => id === entry.parent);
  return cardOf(parent, log);
}

/** The entry that a frame is about: a revealed one, else its own. @param {Frame} frame */
export function subject(frame) {
  const revealed = frame.cues.find(({ kind }) => kind === "revealed");
  const entry = frame.updates.find(({ id }) => id === revealed?.entry) ?? frame.entry;
  return entry?.quiet || entry?.undone ? undefined : entry;
}

/** Each exploded or rerolled die calls one more into the next wave. @type {(dice: Die[]) => Die[][]} */
function chain(dice) {
  const waves = [dice.filter((die) => !die.extra)];
  const extra = dice.filter((die) => die.extra);
  while (extra.length) {
    const called = waves[waves.length - 1].filter((die) => die.exploded || die.rerolled).length;
    waves.push(extra.splice(0, waves.length < MOST_WAVES - 1 ? called || 1 : Infinity));
  }
  return waves;
}

/** The first wave is the same whatever comes of it. Extra dice follow, then side rolls. @type {(frame: Frame) => Throw | null} */
export function throwOf(frame) {
  const entry = subject(frame);
  if (!entry) return null;
  /** @type {(by: Wave["dice"][0]["by"], dice?: Die[]) => Wave["dice"]} */
  const tag = (by, dice = []) => dice.map((die) => ({ ...die, by }));
  const [own, rival, sides] = [chain(diceOf(entry)), chain(entry.against?.dice ?? []), entry.side_rolls ?? []];
  /** @type {Pick<Wave, "dice" | "words">[]} */
  const groups = (own.length < rival.length ? rival : own).map((_, i) => ({
    dice: [...tag("roller", own[i]), ...tag("rival", rival[i])],
    words: [],
  }));
  sides.forEach((side, i) => {
    if (i < MOST_WAVES - 1) groups.push({ dice: [], words: [] });
    groups[groups.length - 1].dice.push(...tag("side", side.dice));
    groups[groups.length - 1].words.push(side.words);
  });
  const waves = groups
    .filter(({ dice }) => dice.length)
    .map((group, i) => ({ ...group, start: i ? i + 0.25 : 0, end: i + 1 }));
  return waves.length ? { entry, waves } : null;
}
