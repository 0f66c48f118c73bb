/** @import { ById, Odds } from "../../shared/types.js" */
import { language, signed, t } from "../../shared/i18n.js";
import { labelled, oddsBar, percent } from "../dice/faces.js";
import { wayOf } from "../dice/ways.js";
import { empty, h, html, icon, kept, redraw, section, snug } from "../kit/index.js";
import { starred } from "../table/people.js";
import { openMove } from "./form.js";
import { isBox } from "./picks.js";
import { moveBasis } from "./text.js";

/** Odds are asked for so many moves at a time, and only while one of them is on the screen. */
const BATCH = 40;
/** Each button that is on the screen, and its batch. @type {Map<Element, number>} */
const onScreen = new Map();
const sighting = new IntersectionObserver((changes) => {
  const before = new Set(onScreen.values());
  for (const { target, isIntersecting } of changes) {
    if (isIntersecting) onScreen.set(target, Number(target.getAttribute("data-batch")));
    else onScreen.delete(target);
  }
  if ([...onScreen.values()].some((batch) => !before.has(batch))) redraw();
});

/**
 * A button for each move, in order, with its odds.
 * @param {App} app @param {string} character @param {string[]} moves @param {{ brief?: boolean }} [options]
 */
export function moveButtons(app, character, moves, { brief = false } = {}) {
  const asked = Object.values(app.state.prompts).filter(({ answerer, roll }) => roll && answerer === character);
  const basis = [{ ...app.state.characters[character], open_roll: null, can_reroll: null }, asked, app.state.sheets];
  const stars = starred(app, app.state.characters[character]);
  const shown = new Set([0, ...onScreen.values()]);
  return Array.from({ length: Math.ceil(moves.length / BATCH) }, (_, batch) => {
    const some = moves.slice(batch * BATCH, (batch + 1) * BATCH);
    /** @type {ById<Odds> | null | undefined} */
    const odds = app.watch("moves", { character, moves: some, ticked: true }, { basis, shown: shown.has(batch) });
    const inputs = [character, stars.join(), odds, brief, batch, app.glossary, language()];
    return some.map((id) =>
      kept(app.pack.moves[id], inputs, () => moveButton(app, character, id, { odds: odds?.[id], brief, batch, stars })),
    );
  }).flat();
}

/** @param {App} app @param {string} character @param {string} id @param {{ odds?: Odds, brief: boolean, batch: number, stars: string[] }} options */
function moveButton(app, character, id, { odds, brief, batch, stars }) {
  const move = app.pack.moves[id];
  const { stat, target, number, terms } = move.form;
  const asks = stat.length > 0 || target === "character" || number || !terms.every(isBox);
  const settled = odds && odds.outcomes.length > 0 && !asks;
  const added = settled && move.roll !== "oracle" && (move.roll !== "save" || odds.modifier !== 0);
  const highlighted = move.stat && stars.includes(move.stat);
  const chances = labelled(app, odds?.outcomes ?? []).map(({ label, chance }) =>
    h("span", `${label} `, h("b", percent(chance)), " "),
  );
  const about = `move-${character}-${id}`;
  return h(
    "button.stack.move.card",
    {
      key: id,
      class: brief && "brief",
      "aria-label": move.name,
      "aria-describedby": about,
      "data-batch": batch,
      hook: (element) => sighting.observe(element),
      onclick: () => openMove(app, { character, move: id }),
    },
    h("span.move-name", brief ? snug(move.name) : move.name),
    !brief && move.trigger_html && h("span.muted.trigger.small", html(move.trigger_html)),
    h(
      "span.small.muted.move-odds",
      { id: about },
      h(
        "span.move-basis",
        highlighted && [icon("star"), h("span.sr-only", t("ui.sheet.highlighted")), " "],
        moveBasis(app, move),
        added && (move.form.dv || move.roll === "save") && " ·",
        added && h("b", ` ${wayOf(move.roll).whole(odds.modifier) || signed(odds.modifier)}`),
      ),
      settled && oddsBar(odds.outcomes),
      settled && !brief && h("span.move-chances", chances),
    ),
  );
}

/** Every move that the character has, under the pack's groups. @param {App} app @param {string} character */
export function moveList(app, character) {
  const owned = app.state.characters[character].moves.filter((id) => app.pack.moves[id]);
  if (!owned.length) return empty("dice", t("ui.moves.none"));
  const groupOf = (/** @type {string} */ id) => app.pack.moves[id].group;
  const groups = [...new Set(owned.map(groupOf))];
  const moves = groups.flatMap((group) => owned.filter((id) => groupOf(id) === group));
  const buttons = moveButtons(app, character, moves);
  return groups.map((group) => {
    const own = buttons.filter((_, index) => groupOf(moves[index]) === group);
    return section(app.pack.groups[group ?? ""]?.name ?? t("ui.moves"), h("div.moves", own));
  });
}
