// The GM's last word on an open roll: other terms, another clock, more or less added, or another outcome.
/** @import { Picks } from "../moves/picks.js" */
import { t } from "../../shared/i18n.js";
import { RollOptions, modifierStepper, rollDialog } from "../dice/roll-options.js";
import { joiningDice, openRollOf } from "../dice/ways.js";
import { bind, edited, stepper } from "../kit/fields.js";
import { fold } from "../kit/index.js";
import { boxFields, choiceField, clockField, isBox } from "../moves/picks.js";

/** @param {App} app @param {string} character */
export function openAdjust(app, character) {
  const [roll, options, draft] = [openRollOf(app, character), new RollOptions(), { by: 0, lift: 0 }];
  const [joining, move] = [joiningDice(roll), app.pack.moves[roll?.move ?? ""]];
  const terms = move?.form.terms.filter(({ adjustable }) => adjustable) ?? [];
  const boxes = terms.filter(isBox);
  const were = Object.fromEntries(
    terms.map(({ id }) => [id, roll?.terms_picked?.find((it) => it.id === id)?.option ?? ""]),
  );
  /** @type {Picks} */
  const picks = { terms: were, clock: roll?.clock };

  function command() {
    const changed = edited(picks.terms ?? {}, were);
    const clock = picks.clock === roll?.clock ? undefined : (picks.clock ?? "");
    if (!draft.by && !draft.lift && !Object.keys(changed).length && clock === undefined) return false;
    return {
      type: "roll.adjust",
      character,
      ...draft,
      terms: changed,
      clock,
      faces: joining ? options.terms.faces : [],
    };
  }

  rollDialog(app, {
    title: t("ui.adjust.title"),
    action: t("ui.apply"),
    icon: "check",
    while: () => openRollOf(app, character)?.id === roll?.id,
    body: () => [
      terms.map((term) => !isBox(term) && choiceField(move.roll, term, picks)),
      move && clockField(app, move.form, picks, { kept: roll?.clock }),
      boxes.length > 0 && fold("adjust-terms", t("ui.move.more_terms"), () => boxFields(move.roll, boxes, picks)),
      stepper(t("ui.adjust.lift"), ...bind(draft, "lift"), {
        min: -3,
        max: 3,
        signed: true,
        hint: t("ui.adjust.lift_hint"),
      }),
      modifierStepper(roll?.way, ...bind(draft, "by")),
      joining && options.realDice(joining),
    ],
    command,
  });
}
