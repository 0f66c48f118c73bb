// A move as the rules give it.
/** @import { Chance, Move, Term, TermOption } from "../../shared/types.js" */
import { dotted, t } from "../../shared/i18n.js";
import { percent } from "../dice/faces.js";
import { wayOf } from "../dice/ways.js";
import { bullets, h, html } from "../kit/index.js";
import { isBox } from "./picks.js";

/** A track that pays: the character's, or that of a shared `sheet`. @param {App} app @param {string} path Such as "coin" or "crew.coin". */
export function paidTrack({ pack }, path) {
  const [id, owner] = path.split(".").reverse();
  const sheet = owner ?? (id in pack.tracks ? "" : Object.keys(pack.sheets).find((it) => id in pack.sheets[it].tracks));
  return { id, sheet, name: (pack.sheets[sheet] ?? pack).tracks[id]?.name ?? id };
}

/** What the move rolls and costs, in a few words. @param {App} app @param {Move} move */
export function moveBasis(app, move) {
  const costs = Object.entries(move.cost).map(([path, amount]) => {
    const track = paidTrack(app, path).name;
    return typeof amount === "number" ? `−${amount} ${track}` : t("ui.move.costs", { track });
  });
  return dotted(move.basis.map((words) => app.say(words)).join(" + "), ...new Set(costs));
}

/** @param {string} markup */
export const ruling = (markup) => markup && h("p.muted.ruling.small", h("b", t("ui.ruling")), " ", html(markup));

/** @param {Move} move */
export const trigger = (move) => move.trigger_html && h("p.muted.trigger", html(move.trigger_html));

/** The terms of a move, for a reader who has no form to see them in. @param {Move} move */
export function termsText({ roll, form }) {
  /** @param {TermOption} option */
  const one = ({ name, adds, text }) => [h("b", name), adds ? ` ${wayOf(roll).part(adds)}` : "", text && `. ${text}`];
  const several = (/** @type {Term} */ { name, options }) => [
    h("b", `${name}: `),
    options.map(({ name }) => name).join(", "),
  ];
  const items = form.terms.map((term) => h("li", isBox(term) ? one(term.options[0]) : several(term)));
  return items.length > 0 && h("div.field", h("span.label", t("ui.move.terms")), bullets(items));
}

/** Everything after the trigger. @param {Move} move @param {Chance[]} [odds] */
export function moveText(move, odds = []) {
  const outcomes = move.outcomes.map(({ id, name, span, tone, html: text, cases, against_character_html: against }) => {
    const chance = odds.find((outcome) => outcome.id === id);
    const percentage = chance && h("b", { title: chance.exact }, percent(chance.chance));
    const head = h("div.row", span && h("b.span", span), h("b.grow.toned", name), percentage);
    return h(
      `li.outcome.tone-${tone}`,
      { key: id },
      head,
      html(text),
      cases.map((it) => h("div.case", h("span.label", it.name || t("ui.move.some_cases")), html(it.html))),
      against && [h("span.label", t("ui.move.against_character")), html(against)],
    );
  });
  const lists = Object.values(move.lists).map(({ name, own, options }) => {
    const items = [options.map((option) => h("li", html(option.html))), own && h("li.muted", t("ui.move.own"))];
    return h("div.field", h("span.label", name || t("ui.move.options")), bullets(items));
  });
  return [html(move.html), outcomes.length > 0 && h("ul.plain.stack.tight", outcomes), lists, ruling(move.ruling_html)];
}

/**
 * The text under a form. It leaves out the cases that no term decides, and the options that an unrolled move is about to offer.
 * @param {Move} move @param {Chance[]} [odds]
 */
export function formText(move, odds) {
  const outcomes = move.outcomes.map((it) => ({ ...it, cases: it.cases.filter(({ name }) => name) }));
  return moveText(move.passive ? move : { ...move, outcomes, lists: move.form.faces ? move.lists : {} }, odds);
}
