// Dice, totals and odds, as every card and form draws them.
/** @import { Chance, Die, Tone } from "../../shared/types.js" */
import { language, numeral, t } from "../../shared/i18n.js";
import { h, icon } from "../kit/index.js";

/** @typedef {Die & { [Mark in (typeof READINGS)[number]]?: boolean }} MarkedDie */

/** What a way of rolling makes of a die. */
const READINGS = /** @type {const} */ (["lit", "unread", "void", "beaten", "unbeaten"]);
const FALLS = /** @type {const} */ (["dropped", "rerolled", "exploded", "extra", "typed", "success", "failure"]);
const MARKS = [...READINGS, ...FALLS];
const SIGNS = { beaten: "M30.5 5.5l3 3 5-6", unbeaten: "M31.5 2.5l6 6m0-6l-6 6" };
const TONE_ICONS = { good: "check", mixed: "wave", bad: "close", neutral: "" };
/** Places on a three by three grid, for each face. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
/** @type {Record<string, string>} */
const OUTLINES = {
  4: "20,1 39,37 1,37",
  8: "20,1 39,20 20,39 1,20",
  10: "20,1 38,16 38,25 20,39 2,25 2,16",
  12: "20,1 39,15 32,38 8,38 1,15",
  20: "20,1 37,10 37,30 20,39 3,30 3,10",
};

/** @param {Die} die */
function faceOf({ sides, face, value }) {
  if (sides === "f") return ["−", "0", "+"][face + 1];
  return numeral(value === -face ? value : face);
}

/** "d6: 4 (dropped)". @param {MarkedDie} die */
export function dieInWords(die) {
  const marks = MARKS.filter((mark) => die[mark]).map((mark) => t(`ui.die.${mark}`));
  return `d${die.sides}: ${faceOf(die)}${marks.length ? ` (${marks.join(", ")})` : ""}`;
}

/** @param {MarkedDie} die @param {number} index */
function dieView(die, index) {
  const { sides, face } = die;
  const square = sides === 6 || sides === "f";
  const pips = sides === 6 && PIPS[face - 1];
  const sign = (die.beaten && SIGNS.beaten) || (die.unbeaten && SIGNS.unbeaten);
  return h(
    "svg.die",
    { viewBox: "0 0 40 40", class: MARKS.filter((mark) => die[mark]), style: { "--index": index } },
    square
      ? h("rect.body", { x: 2, y: 2, width: 36, height: 36, rx: 8 })
      : OUTLINES[sides]
        ? h("polygon.body", { points: OUTLINES[sides] })
        : h("circle.body", { cx: 20, cy: 20, r: 18 }),
    pips
      ? pips.map((place) => h("circle.pip", { cx: 11 + (place % 3) * 9, cy: 11 + Math.floor(place / 3) * 9, r: 3.4 }))
      : h("text", { x: 20, y: sides === 4 ? 32 : 26.5, class: faceOf(die).length > 2 && "long" }, faceOf(die)),
    (die.dropped || die.rerolled || die.void) && h("path.slash", { d: "M4 36L36 4" }),
    sign && h("g.sign", h("circle", { cx: 34.5, cy: 5.5, r: 7.5 }), h("path", { d: sign })),
  );
}

/** @param {MarkedDie[]} dice */
export function diceRow(dice, most = 12) {
  const shown = dice.slice(0, most);
  const label = shown.map(dieInWords).join("; ");
  return h("span.dice", { role: "img", "aria-label": label }, shown.map(dieView), dice.length > most && "…");
}

/** An outcome's name, with a sign that tells its tone without colour. @param {Tone} tone @param {Child} name */
export const verdict = (tone, name, sign = TONE_ICONS[tone]) =>
  h(`span.verdict.tone-${tone}`, sign && icon(sign), name);

/** Never 0% or 100% for what can still go either way. @param {number} chance */
export function percent(chance) {
  const rounded = chance > 0 && chance < 1 ? Math.min(0.99, Math.max(0.01, chance)) : chance;
  return rounded.toLocaleString(language(), { style: "percent" });
}

/**
 * Each chance under its totals, or else its name. Among totals, one that has none is a critical: it goes by the game's
 * word for that, and is left out where it cannot fall.
 * @param {App} app @param {Chance[]} outcomes
 */
export function labelled(app, outcomes) {
  const spanned = outcomes.some(({ span }) => span);
  return outcomes
    .filter(({ span, chance }) => span || chance || !spanned)
    .map((it) => ({ ...it, label: it.span || (spanned && app.pack.outcomes[it.id]?.name) || app.say(it.words) }));
}

/** @param {Pick<Chance, "tone" | "chance">[]} outcomes */
export const oddsBar = (outcomes) =>
  h(
    "span.odds-bar",
    { "aria-hidden": true },
    outcomes.map(({ tone, chance }) => chance > 0 && h(`span.tone-${tone}`, { style: { "flex-grow": chance * 100 } })),
  );

/** Fields for the faces of real dice, ending in an empty one unless `only` so many fall. @param {string[]} faces Changed in place. */
export function realDice(faces, least = 2, only = false) {
  const count = only ? least : Math.max(least, faces.map(Boolean).lastIndexOf(true) + 2);
  const fields = Array.from({ length: count }, (_, index) =>
    h("input.input.face", {
      value: faces[index],
      inputmode: "numeric",
      pattern: "-?[0-9]+",
      autocomplete: "off",
      "aria-label": t("ui.real.die", { number: index + 1 }),
      oninput: ({ target }) => (faces[index] = target.value.trim()),
    }),
  );
  return h("div.field", h("div.row.wrap", fields), h("span.small.muted", t("ui.real.hint")));
}

/** @param {string[]} faces */
export const typedFaces = (faces) => faces.filter(Boolean).map(Number);
