// A move as the rules give it.
/** @import { Chance, Move } from "../../shared/types.js" */
/** @import { App } from "../app.js" */
import { t } from "../../shared/i18n.js";
import { percent } from "../dice/faces.js";
import { h, html } from "../kit/view.js";

/** What the move rolls and costs, in a few words. @param {App} app @param {Move} move */
export function moveBasis({ pack }, move) {
  const rolled = {
    stat: move.stat ? pack.stats[move.stat]?.name : t("ui.move.stat"),
    check: `${move.stat ? pack.stats[move.stat]?.name : t("ui.move.stat")} + ${t("ui.move.skill")}`,
    opposed: pack.stats[move.stat ?? ""]?.name,
    recognition: t("ui.move.number.recognition"),
    bond: pack.mechanisms.bonds?.name,
    harm: t("ui.move.number.harm"),
    number: move.form.number?.name,
    flat: "",
    none: t("ui.move.no_roll"),
  };
  const basis = move.passive ? t("ui.move.passive") : rolled[move.roll];
  const costs = Object.entries(move.cost).map(([track, amount]) => `−${amount} ${pack.tracks[track]?.name}`);
  return [basis, ...costs].filter(Boolean).join(" · ");
}

/** @param {string} markup */
export const ruling = (markup) => markup && h("p.ruling.small", null, h("b", null, t("ui.ruling")), " ", html(markup));

/** @param {Move} move */
export const trigger = (move) => move.trigger_html && h("p.trigger", null, html(move.trigger_html));

/** Everything after the trigger. @param {Move} move @param {Chance[]} [odds] */
export function moveText(move, odds = []) {
  const outcomes = move.outcomes.map(({ id, name, span, tone, html: text, against_character_html: against }) => {
    const chance = odds.find((outcome) => outcome.id === id);
    return h(
      `li.outcome.tone-${tone}`,
      { key: id },
      h(
        "div.row",
        null,
        span && h("b.span", null, span),
        h("b.grow.toned", null, name),
        chance && h("b", { title: chance.exact }, percent(chance.chance)),
      ),
      html(text),
      against && [h("span.label", null, t("ui.move.against_character")), html(against)],
    );
  });
  const lists = Object.values(move.lists).map(({ name, own, options }) =>
    h(
      "div.field",
      null,
      h("span.label", null, name || t("ui.move.options")),
      h(
        "div.prose",
        null,
        h(
          "ul",
          null,
          options.map((option) => h("li", null, html(option.html))),
          own && h("li.muted", null, t("ui.move.own")),
        ),
      ),
    ),
  );
  return [
    html(move.html),
    outcomes.length > 0 && h("ul.plain.stack.tight", null, outcomes),
    lists,
    ruling(move.ruling_html),
  ];
}
