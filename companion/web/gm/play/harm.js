// Harm as the GM deals it, and time passing. The form follows whichever way of keeping harm the pack has.
/** @import { App } from "../../ui/app.js" */
import { t } from "../../shared/i18n.js";
import { Amount } from "../../ui/dice/amount.js";
import { chips, segmented, select, stepper, textField, toggle, toggled } from "../../ui/kit/controls.js";
import { h } from "../../ui/kit/view.js";
import { cast, party } from "../../ui/table/people.js";
import { asOptions, bind, commandDialog, nobody } from "../parts/forms.js";

/** @typedef {{ amount: Amount, ap: boolean, critical: boolean, wound: string }} Blow */

/** @param {App} app */
export function takesHarm(app) {
  const { harm_clock, hit_points, injuries } = app.pack.mechanisms;
  return Boolean(harm_clock || hit_points || injuries);
}

/** @returns {Blow} */
export const newBlow = () => ({ amount: new Amount("3d6"), ap: false, critical: false, wound: "" });

/** @param {Blow} blow */
export const blowTerms = ({ amount, ap, critical }) => ({ amount: amount.value, faces: amount.faces, ap, critical });

/** How hard a blow is, for a character or an NPC. @param {App} app @param {Blow} blow */
export function blowFields(app, blow) {
  const { hit_points, injuries } = app.pack.mechanisms;
  const { amount } = blow;
  function rate(/** @type {number | string} */ number) {
    amount.number = Number(number);
    blow.wound = "";
  }
  if (injuries) {
    const options = injuries.steps.map((label, index) => ({ id: String(index + 1), label }));
    return segmented(t("gm.harm.severity"), options, String(amount.number), rate);
  }
  return [
    hit_points
      ? amount.view(t("gm.harm.rating"))
      : stepper(t("gm.harm.rating"), amount.number, rate, { min: 0, max: 100, hint: t("gm.harm.rating_hint") }),
    toggle(t("gm.harm.ap"), ...bind(blow, "ap")),
    hit_points && toggle(t("gm.harm.critical"), ...bind(blow, "critical")),
  ];
}

/** Examples of harm by rating, where the pack has them. @param {App} app @param {Blow} blow */
export function woundScale(app, blow) {
  const { scale = {}, piercing } = app.pack.mechanisms.harm_clock ?? {};
  const wounds = Object.entries(scale);
  const ratings = [...new Set(wounds.map(([, { harm }]) => harm))].sort((one, other) => one - other);
  function pick(/** @type {string} */ wound) {
    blow.amount.number = scale[wound].harm;
    Object.assign(blow, { wound, ap: scale[wound].ap });
  }
  const row = (/** @type {number} */ rating) => {
    const examples = wounds.filter(([, { harm }]) => harm === rating);
    const options = examples.map(([id, { name, ap }]) => ({ id, label: name, hint: ap && piercing }));
    return h(
      "div.wound-row",
      { class: blow.amount.number === rating && "current" },
      h("strong", null, rating),
      chips("", options, blow.wound, pick),
    );
  };
  return (
    wounds.length > 0 && h("div.wound-scale", { role: "group", "aria-label": t("gm.harm.scale") }, ratings.map(row))
  );
}

/** @param {App} app @param {string} [victim] */
export function openHarm(app, victim) {
  const { harm_clock, injuries } = app.pack.mechanisms;
  const draft = { ...newBlow(), character: victim ?? "", by: "", name: "", suffer: "usual" };
  const move = app.pack.moves[harm_clock?.move ?? injuries?.move ?? ""];
  const calls = ["usual", "always", "never"].map((id) => ({ id, label: t(`gm.harm.suffer_${id}`) }));
  const others = () => asOptions([...party(app), ...cast(app)]).filter(({ id }) => id !== draft.character);
  commandDialog(app, {
    title: victim ? t("gm.harm.title_for", { name: app.say({ character: victim }) }) : t("gm.harm.title"),
    action: t("gm.harm.title"),
    wide: Object.keys(harm_clock?.scale ?? {}).length > 0,
    body: () => [
      !victim && chips(t("gm.who"), asOptions(party(app)), ...bind(draft, "character")),
      h("div.blow", null, blowFields(app, draft)),
      (injuries || draft.critical) && textField(t("gm.harm.injury"), ...bind(draft, "name"), { maxlength: 200 }),
      h(
        "div.pair",
        null,
        select(t("gm.harm.by"), draft.by, [nobody(), ...others()], (by) => (draft.by = by)),
        move && select(t("gm.harm.suffer", { move: move.name }), draft.suffer, calls, (id) => (draft.suffer = id)),
      ),
      woundScale(app, draft),
    ],
    command: () =>
      Boolean(draft.character) && {
        type: "harm",
        character: draft.character,
        ...blowTerms(draft),
        name: draft.name,
        by: draft.by || undefined,
        suffer: { always: true, never: false }[draft.suffer],
      },
  });
}

/** @param {App} app */
export function openTimePasses(app) {
  let characters = party(app).map(([id]) => id);
  const options = () => party(app).map(([id, { name, status }]) => ({ id, label: name, hint: app.say(status.words) }));
  commandDialog(app, {
    title: t("gm.time.title"),
    action: t("gm.time.action"),
    body: () => [
      h("p.muted", null, t("gm.time.about")),
      chips(t("gm.who"), options(), characters, (id) => (characters = toggled(characters, id))),
    ],
    command: () => characters.length > 0 && { type: "time.pass", characters },
  });
}
