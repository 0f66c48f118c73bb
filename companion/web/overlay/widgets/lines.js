// A card's lines: what came of its entry, and which of them give way when there is no room.
/** @import { Entry, Scene, Words } from "../types.js" */
import { el } from "../../shared/dom.js";
import { dotted, numeral } from "../../shared/i18n.js";
import { isDamage, isGroupResult, paramsOf, sideWords } from "../story.js";
import { fit } from "./parts.js";

const MOST_LESSER = 8;
/** A card shrinks no further while it has a line to spare. */
const READABLE = 0.8;
/** In the order in which they give way. The last of all stays, unless the card has a milestone. */
const LESSER = [".line[data-tone=neutral]:not(.drawn, .damage)", ".line:not([data-tone=bad], .drawn, .damage)"];
const GREATER = [".side-roll:not(.damage)", ".follow", ".line:not(.drawn, .damage)", ".chosen", "li"];

/** An entry and all that hangs on it. @param {Scene} scene @param {Entry} entry @returns {Entry[]} */
export const familyOf = (scene, entry) => [
  entry,
  ...(scene.state?.log ?? [])
    .filter(({ parent, undone, quiet }) => parent === entry.id && !undone && !quiet)
    .flatMap((child) => familyOf(scene, child)),
];

/** @type {(one: Words, other: Words) => boolean} */
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** Whether the card says it elsewhere: a group's result, or an amended verdict. @param {Entry} card @param {Entry["lines"][0]} line */
function repeats(card, line) {
  const { title, text } = paramsOf(line.words, "log.titled");
  return isGroupResult(line) || Boolean(card.way && text && same([title, text], [card.who, card.verdict]));
}

/** A roll as one row of another's card. Of a group's rolls only the numbers matter. @param {Scene} scene @param {Entry} entry */
function follow({ say }, { who, title, verdict, tone, waits, total = 0 }) {
  const words = dotted(...(waits ? [who] : [who, title, verdict]).map(say));
  return el("li.follow.mark", { "data-tone": waits ? "neutral" : tone }, `${words} `, el("b.chip", numeral(total)));
}

/** @param {Scene} scene @param {Entry[]} family @param {Entry} read What the card's result tells. */
export function rowsOf(scene, family, read) {
  const [{ say }, [card]] = [scene, family];
  const choosers = family.filter(({ chosen, character }) => chosen?.length && character);
  const shared = choosers.some(({ character }) => character !== card.character);
  const chosen = family.flatMap(({ chosen = [], who }) =>
    chosen.map((words) => el("li.chosen", dotted(shared && say(who), say(words)))),
  );
  const rest = family.flatMap((entry) => [
    ...(entry.total === undefined || (entry === card && read.total !== undefined) ? [] : [follow(scene, entry)]),
    ...(entry.side_rolls ?? []).map((side) => {
      const words = `${say(sideWords(side))} (${side.formula}) `;
      return el(`li.side-roll${side.damage ? ".damage" : ""}`, words, el("b.chip", numeral(side.total)));
    }),
    ...(entry.lines ?? [])
      .filter((line) => line.words !== read.text && !repeats(card, line))
      .map((line) => {
        const kind = isDamage(line) ? ".damage" : Object(line.words).pack?.startsWith("rows.") ? ".drawn" : "";
        return el(`li.line.mark${kind}`, { "data-tone": line.tone }, say(line.words));
      }),
  ]);
  return [...chosen, ...rest];
}

/** Fits a card by hiding lines, the least and the oldest first. @param {HTMLElement} node */
export function fitCard(node) {
  const rows = /** @type {HTMLElement[]} */ ([...node.querySelectorAll(".card-lines li")]);
  const ranked = (/** @type {string[]} */ kinds) => [
    ...new Set(kinds.flatMap((kind) => rows.filter((row) => row.matches(kind)))),
  ];
  const surplus = ranked(LESSER).slice(0, -MOST_LESSER);
  for (const row of rows) row.hidden = surplus.includes(row);
  const spare = ranked([...LESSER, ...GREATER]).slice(surplus.length, node.querySelector(".milestone") ? Infinity : -1);
  while (fit(node) < READABLE && spare.length) /** @type {HTMLElement} */ (spare.shift()).hidden = true;
}
