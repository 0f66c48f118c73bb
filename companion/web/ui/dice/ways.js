// How each way of rolling with dice of its own is put: a pool, a challenge, a progress roll and the oracle.
/** @import { Die, Entry, Modifier } from "../../shared/types.js" */
/** @import { MarkedDie } from "./faces.js" */
/** @import { Expected } from "./roll-options.js" */
import { numeral, signed, t } from "../../shared/i18n.js";

/**
 * @typedef {object} Way
 * @property {(value: number) => string} part One modifier.
 * @property {(sum: number) => string} whole All of them, as on the button that rolls.
 * @property {(sum: number) => string | false} [note] What to know of a roll with that sum.
 * @property {(sum: number) => Expected} expected The real dice to type.
 * @property {(die: Die) => MarkedDie} [marked]
 * @property {string} [total] The key of what its total is called.
 * @property {boolean} [readsDie] Its total is only the face of a die.
 */

/** @type {Way} */
const SUMMED = { part: signed, whole: (sum) => (sum ? signed(sum) : ""), expected: () => ({}) };

/** @type {Record<string, Way>} */
const WAYS = {
  pool: {
    part: (value) => t("ui.pool.dice", { dice: signed(value) }),
    whole: (sum) => t("ui.pool.dice", { dice: numeral(Math.max(0, sum)) }),
    note: (sum) => sum < 1 && t("ui.pool.empty"),
    expected(sum) {
      const count = sum < 1 ? 2 : sum;
      return { count, order: t("ui.real.pool", { count }) };
    },
    marked: ({ dropped, ...die }) => ({ ...die, value: die.face, lit: !dropped, unread: dropped }),
    total: "ui.pool.read",
    readsDie: true,
  },
  challenge: {
    ...SUMMED,
    expected: () => ({ count: 3, order: t("ui.real.challenge") }),
    marked: (die) => ({ ...die, void: die.value === 0 }),
    total: "ui.challenge.score",
  },
  progress: {
    part: signed,
    whole: () => "",
    note: (sum) => t("ui.challenge.fixed", { score: numeral(sum) }),
    expected: () => ({ count: 2, order: t("ui.real.progress") }),
    total: "ui.challenge.score",
  },
  oracle: { ...SUMMED, expected: () => ({ count: 1, only: true, order: t("ui.real.oracle") }), readsDie: true },
};

/** @param {string | undefined} name A move's `roll`, or an entry's `way`. */
export const wayOf = (name) => WAYS[name ?? ""] ?? SUMMED;

/** @param {Modifier[] | undefined} modifiers */
export const sumOf = (modifiers = []) => modifiers.reduce((sum, { value }) => sum + value, 0);

/** Each modifier with its source. @param {App} app @param {string} way @param {Modifier[]} modifiers */
export const listed = (app, way, modifiers) =>
  modifiers.map(({ value, words }) => `${app.say(words)} ${wayOf(way).part(value)}`);

/** @param {Entry} entry @returns {MarkedDie[]} */
export const ownDice = ({ way, dice = [] }) => dice.map((die) => wayOf(way).marked?.(die) ?? die);

/** @param {Entry} entry @returns {MarkedDie[]} */
export const challengeDice = ({ challenge = [] }) =>
  challenge.map(({ success, ...die }) => ({ ...die, beaten: success, unbeaten: !success }));

/** The roll of a character or an NPC that can still be amended. @param {App} app @param {string} id */
export function openRollOf({ state }, id) {
  const roll = (state.characters[id] ?? state.npcs[id])?.open_roll;
  return roll ? state.log.find((entry) => entry.id === roll) : undefined;
}

/** What to type for dice that join a roll already made, if any can. @param {Entry | undefined} roll @returns {Expected | false} */
export const joiningDice = (roll) => roll?.way === "pool" && { count: 1, order: t("ui.real.joining") };
