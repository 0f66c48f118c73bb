// Harm and healing, as a player reports them.
/** @import { App } from "../app.js" */
import { t } from "../../shared/i18n.js";
import { Amount } from "../dice/amount.js";
import { button, chips, fold, named, optionList, segmented, stepper, textField, toggle } from "../kit/controls.js";
import { openDialog } from "../kit/dialogs.js";
import { injurySteps } from "../moves/terms.js";
import { party } from "../table/people.js";

/** @param {App} app @param {string} id @param {string} label @param {{ by?: string }} draft */
function whoDidIt(app, id, label, draft) {
  const others = named(Object.fromEntries(party(app, id)));
  const asked = app.pack.mechanisms.bonds?.from_harm && others.length > 0;
  return (
    asked &&
    chips(
      label,
      [{ id: "", label: t("ui.move.someone_else") }, ...others],
      draft.by ?? "",
      (by) => (draft.by = by || undefined),
    )
  );
}

/** @param {App} app @param {string} id */
export function openHarm(app, id) {
  const { harm_clock: clock, hit_points: points, injuries } = app.pack.mechanisms;
  const amount = new Amount(points ? "3d6" : "1d6");
  const draft = { ap: false, critical: false, name: "", by: /** @type {string | undefined} */ (undefined) };
  const steps = injurySteps(app);
  const scale = Object.entries(clock?.scale ?? {}).map(([id, { name, harm, ap }]) => ({
    id,
    label: name,
    hint: ap ? `${harm} ${clock?.piercing}` : harm,
  }));
  let example = "";

  /** @param {string} wound */
  function pickWound(wound) {
    example = wound;
    Object.assign(amount, { rolled: false, number: clock?.scale[wound].harm });
    draft.ap = Boolean(clock?.scale[wound].ap);
  }

  openDialog({
    title: t("ui.harm"),
    body: () => [
      injuries
        ? segmented(t("ui.injury.step"), steps, String(amount.number), (step) => (amount.number = Number(step)))
        : [amount.view(t("ui.harm.amount")), toggle(t("ui.harm.ap"), draft.ap, (ap) => (draft.ap = ap))],
      points && toggle(t("ui.harm.critical"), draft.critical, (critical) => (draft.critical = critical)),
      (injuries || draft.critical) &&
        textField(t("ui.injury.name"), draft.name, (name) => (draft.name = name), { maxlength: 200 }),
      whoDidIt(app, id, t("ui.harm.by"), draft),
      scale.length > 0 && fold("wound-scale", t("ui.harm.scale"), () => optionList("", scale, example, pickWound)),
    ],
    footer: () => button(t("ui.harm"), null, { kind: "primary", submit: true }),
    submit: async (close) =>
      (await app.send(
        { type: "harm", character: id, amount: amount.value, faces: amount.faces, ...draft },
        { early: true },
      )) && close(),
  });
}

/** @param {App} app @param {string} id The patient. @param {string} [healer] */
export function openHeal(app, id, healer) {
  const amount = new Amount();
  const draft = { by: healer, injury: /** @type {string | undefined} */ (undefined) };
  function body() {
    const injuries = Object.entries(app.state.characters[id].injuries).map(([id, { words }]) => ({
      id,
      label: app.say(words),
    }));
    const stepped = app.pack.mechanisms.injuries;
    return [
      stepped &&
        injuries.length > 1 &&
        optionList(t("ui.heal.which"), injuries, draft.injury, (injury) => (draft.injury = injury)),
      stepped
        ? stepper(t("ui.heal.steps"), amount.number, (steps) => (amount.number = steps), {
            min: 1,
            max: stepped.steps.length,
          })
        : amount.view(t("ui.heal.amount")),
      app.isGm && whoDidIt(app, id, t("ui.heal.by"), draft),
    ];
  }
  openDialog({
    title: `${t("ui.heal")}: ${app.state.characters[id].name}`,
    while: () => app.state.characters[id],
    body,
    footer: () => button(t("ui.heal"), null, { kind: "primary", submit: true }),
    submit: async (close) =>
      (await app.send(
        { type: "heal", character: id, amount: amount.value, faces: amount.faces, ...draft },
        { early: true },
      )) && close(),
  });
}
