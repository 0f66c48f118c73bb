// How the dice of a pool, a challenge, a progress roll or an oracle read.
/** @import { Entry, Frame, TrayDie } from "./types.js" */

/** A roll's own dice and then its challenge dice, each marked with what it means. @type {(roll: Entry) => TrayDie[]} */
export function markedDice({ way, dice = [], challenge = [], total = 0, character }) {
  /** @type {TrayDie[]} */
  const own = dice.map((die) => {
    const rolled = /** @type {const} */ ({ ...die, by: "roller", character });
    if (way === "pool") return { ...rolled, mark: die.dropped ? undefined : "best" };
    return way === "challenge" ? { ...rolled, mark: die.value ? undefined : "void", score: total } : rolled;
  });
  /** @type {TrayDie[]} */
  const rivals = challenge.map(({ success, ...die }) => {
    const beaten = die.face < total ? "beaten" : "burned";
    return { ...die, by: "rival", mark: success ? beaten : "unbeaten" };
  });
  return [...own, ...rivals];
}

/** What makes a roll a moment, if anything does. @param {Entry} roll */
export const featOf = ({ way, outcome, match }) =>
  match ? "match" : way === "pool" && outcome === "critical" ? "critical" : null;

/** One of a group's rolls has no verdict of its own, unless it is one that nothing can better. @type {(roll: Entry) => Entry} */
export const asTold = (roll) =>
  roll.waits && !featOf(roll) ? { ...roll, tone: "neutral", verdict: { key: "overlay.in_group" } } : roll;

/** Such a roll that the frame has read anew: it was helped, burned on or adjusted. @param {Frame} frame */
export function rereadIn({ cues, updates }) {
  const amended = cues.find(({ kind }) => kind === "amended");
  return updates.find(({ id, way }) => way && id === amended?.entry);
}

/** Whether a side roll's dice joined the roll's own, or took their place. @param {Entry} roll @param {Entry["side_rolls"][0]} side */
export const joins = (roll, { words }) =>
  Object(words).key === "log.more_dice" || JSON.stringify(words) === JSON.stringify(roll.title);
