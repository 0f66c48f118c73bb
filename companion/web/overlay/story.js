// Reads the log for the stage: which dice a frame throws, and which card it belongs on.
/** @import { Die, Entry, Frame, Handful, Throw, Wave, Words } from "./types.js" */
import { joins, markedDice, rereadIn } from "./ways.js";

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
  (ROLLS.test(entry.kind) ||
    (!entry.parent && (DEEDS.test(entry.kind) || "set_off" in entry || diceOf(entry).length > 0)));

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

/** What a group's rolls come to. @type {(line: Entry["lines"][0]) => boolean} */
export const isGroupResult = ({ words }) => Object(words).key === "log.group_result";

/** Whether it is a roll or a blow that deals a weapon's damage. @param {Entry} entry */
export const isAttack = ({ kind, side_rolls: sides = [], lines = [] }) =>
  /^(move|attack)$/.test(kind) && (sides.some(({ damage }) => damage) || lines.some(isDamage));

/** @type {(by: Wave["dice"][0]["by"], dice?: Die[], character?: string) => Wave["dice"]} */
const tag = (by, dice = [], character) => dice.map((die) => ({ ...die, by, character }));

/** @type {(title: Words, text: Words) => Words} */
export const titled = (title, text) => ({ key: "log.titled", params: { title, text } });

/** What fills in a message, if these words are that one. @type {(words: Words, key: string) => Record<string, Words>} */
export const paramsOf = (words, key) => (Object(words).key === key && Object(words).params) || {};

/** A move's name, and what it is for in a person's own words. @type {(entry: Entry) => Words[]} */
export function titleOf({ kind, title }) {
  const { title: name, text } = paramsOf(title, "log.titled");
  return kind === "move" && typeof text === "string" ? [name, text] : [title];
}

/** Damage names its dealer where that is another of the party. @type {(side: Entry["side_rolls"][0]) => Words} */
export const sideWords = ({ words, by }) => (Object(by).character ? titled(by, words) : words);

/** The first wave is the same whatever comes of it. Extra dice follow. @type {(entry: Entry) => Handful[]} */
function ownDice(entry) {
  // A progress roll has no die to show its score on.
  const score = entry.way === "progress" ? [titled({ key: "log.progress" }, entry.total)] : [];
  if (entry.way) return [{ dice: markedDice(entry), words: score }];
  const [own, rival] = [chain(diceOf(entry)), chain(entry.against?.dice ?? [])];
  return (own.length < rival.length ? rival : own).map((_, i) => ({
    dice: [...tag("roller", own[i], entry.character), ...tag("rival", rival[i])],
    words: [],
  }));
}

/** The dice of a roll that is read anew lie as they fell, and any new ones join them. @type {(entry: Entry, roll: Entry) => Handful[]} */
function laidOut({ who, title, side_rolls: sides }, roll) {
  const [all, added] = [markedDice(roll), sides.flatMap((side) => (joins(roll, side) ? side.dice : []))];
  const dice = all.map((die, i) => ({ ...die, lying: i < all.length - added.length }));
  return [{ dice, words: [who ? titled(who, title) : title] }];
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
    words: group.map(sideWords),
  }));
}

/** An attack tells its roll, then its damage, and only then lands. @type {(frame: Frame) => Throw | null} */
export function throwOf(frame) {
  const entry = subject(frame);
  if (!entry) return null;
  const roll = (!entry.dice && rereadIn(frame)) || entry;
  const others = entry.side_rolls?.filter((side) => roll === entry || !joins(roll, side));
  const handfuls = [roll === entry ? ownDice(entry) : laidOut(entry, roll), sideDice({ ...entry, side_rolls: others })];
  const [own, sides] = handfuls.map((all) => all.filter(({ dice }) => dice.length));
  const attack = isAttack(entry);
  const pause = attack && !(own.length && sides.length) ? BEAT : 0;
  const waves = [...own, ...sides].map((handful, i) => {
    const at = i < own.length ? i : i + pause;
    return { ...handful, start: at && at + 0.25, end: at + 1 };
  });
  if (!attack) return waves.length ? { entry, roll, waves, beats: [], end: waves.length } : null;
  const beats = [
    { at: own.length, entry: { ...entry, side_rolls: [], lines: [] } },
    { at: waves.length + pause, entry: { ...entry, lines: entry.lines.filter(isDamage) } },
  ];
  return { entry, roll, waves, beats, end: beats[1].at + BEAT };
}
