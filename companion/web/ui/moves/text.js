// A move as the rules give it.
/** @import { Chance, Move } from "../../shared/types.js" */
import { dotted, t } from "../../shared/i18n.js";
import { percent } from "../dice/faces.js";
import { bullets, h, html } from "../kit/index.js";

/** What the move rolls and costs, in a few words. @param {App} app @param {Move} move */
export function moveBasis(app, move) {
  const costs = Object.entries(move.cost).map(([track, amount]) => `−${amount} ${app.pack.tracks[track]?.name}`);
  return dotted(move.basis.map((words) => app.say(words)).join(" + "), ...costs);
}

/** @param {string} markup */
export const ruling = (markup) => markup && h("p.muted.ruling.small", h("b", t("ui.ruling")), " ", html(markup));

/** @param {Move} move */
export const trigger = (move) => move.trigger_html && h("p.muted.trigger", html(move.trigger_html));

/** Everything after the trigger. @param {Move} move @param {Chance[]} [odds] */
export function moveText(move, odds = []) {
  const outcomes = move.outcomes.map(({ id, name, span, tone, html: text, against_character_html: against }) => {
    const chance = odds.find((outcome) => outcome.id === id);
    const percentage = chance && h("b", { title: chance.exact }, percent(chance.chance));
    const head = h("div.row", span && h("b.span", span), h("b.grow.toned", name), percentage);
    return h(
      `li.outcome.tone-${tone}`,
      { key: id },
      head,
      html(text),
      against && [h("span.label", t("ui.move.against_character")), html(against)],
    );
  });
  const lists = Object.values(move.lists).map(({ name, own, options }) => {
    const items = [options.map((option) => h("li", html(option.html))), own && h("li.muted", t("ui.move.own"))];
    return h("div.field", h("span.label", name || t("ui.move.options")), bullets(items));
  });
  return [html(move.html), outcomes.length > 0 && h("ul.plain.stack.tight", outcomes), lists, ruling(move.ruling_html)];
}
