// Reads the log for the stage: which dice a frame throws, and which card it belongs on.
/** @import { Die, Entry, Frame, Handful, Throw, Wave } from "./types.js" */

const MOST_WAVES = 4;
/** The pause between the parts of an attack, in throws. */
const BEAT = 0.5;
const ROLLS = /^(move|roll|draw)$/;
const DEEDS = /^(attack|harm|heal|time|fate|injury|npc|hold|advance|award|raise)$/;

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

/** A weapon's damage that takes no dice. @type {(line: Entry["lines"][0]) => boolean} */
export const isDamage = ({ words }) => Object(words).key === "log.harm";

/** Whether it is a roll or a blow that deals a weapon's damage. @param {Entry} entry */
export const isAttack = ({ kind, side_rolls: sides = [], lines = [] }) =>
  /^(move|attack)$/.test(kind) && (sides.some(({ damage }) => damage) || lines.some(isDamage));

/** @type {(by: Wave["dice"][0]["by"], dice?: Die[], character?: string) => Wave["dice"]} */
const tag = (by, dice = [], character) => dice.map((die) => ({ ...die, by, character }));

/** The first wave is the same whatever comes of it. Extra dice follow. @type {(entry: Entry) => Handful[]} */
function ownDice(entry) {
  const [own, rival] = [chain(diceOf(entry)), chain(entry.against?.dice ?? [])];
  return (own.length < rival.length ? rival : own).map((_, i) => ({
    dice: [...tag("roller", own[i], entry.character), ...tag("rival", rival[i])],
    words: [],
  }));
}

/** One at a time, but everybody's initiative together. @type {(entry: Entry) => Handful[]} */
function sideDice({ kind, side_rolls: sides = [] }) {
  if (kind === "turns") {
    const dice = sides.flatMap(({ dice, words }) => tag("roller", dice, Object(words).character));
    return [{ dice, words: [{ key: "overlay.initiative" }] }];
  }
  const groups = [...sides.slice(0, MOST_WAVES - 2).map((side) => [side]), sides.slice(MOST_WAVES - 2)];
  return groups.map((group) => ({
    dice: group.flatMap(({ dice }) => tag("side", dice)),
    words: group.map(({ words }) => words),
  }));
}

/** An attack tells its roll, then its damage, and only then lands. @type {(frame: Frame) => Throw | null} */
export function throwOf(frame) {
  const entry = subject(frame);
  if (!entry) return null;
  const [own, sides] = [ownDice(entry), sideDice(entry)].map((all) => all.filter(({ dice }) => dice.length));
  const attack = isAttack(entry);
  const pause = attack && !(own.length && sides.length) ? BEAT : 0;
  const waves = [...own, ...sides].map((handful, i) => {
    const at = i < own.length ? i : i + pause;
    return { ...handful, start: at && at + 0.25, end: at + 1 };
  });
  if (!attack) return waves.length ? { entry, waves, beats: [], end: waves.length } : null;
  const beats = [
    { at: own.length, entry: { ...entry, side_rolls: [], lines: [] } },
    { at: waves.length + pause, entry: { ...entry, lines: entry.lines.filter(isDamage) } },
  ];
  return { entry, waves, beats, end: beats[1].at + BEAT };
}
