// Harm as named injuries, each at one of the pack's steps.
import { t } from "../../shared/i18n.js";
import { bind, optionList, segmented, stepper, toggle } from "../../ui/kit/index.js";

/** @type {SheetModule<"injuries">} */
export default (app, { steps, move }) => {
  const options = steps.map((label, place) => ({ id: String(place + 1), label }));
  /** @param {string} key @param {number | undefined} step @param {(step: number) => unknown} onpick */
  const stepField = (key, step, onpick) => segmented(t(key), options, String(step), (id) => onpick(Number(id)));
  return {
    harm: {
      move,
      blowFields: (blow) => stepField(blow.dealt ? "gm.harm.severity" : "ui.injury.step", ...bind(blow, "number")),
      healFields(patient, amount, draft) {
        const injuries = Object.entries(patient.injuries).map(([id, { words }]) => ({ id, label: app.say(words) }));
        return [
          injuries.length > 1 && optionList(t("ui.heal.which"), injuries, ...bind(draft, "injury")),
          stepper(t("ui.heal.steps"), ...bind(amount, "number"), { min: 1, max: steps.length }),
        ];
      },
      damageField: (damage, set) => segmented(t("log.damage"), options, damage, (id) => set(id === damage ? "" : id)),
    },
    injuryFields: (injury, set) => [
      stepField("ui.injury.step", injury.step, (step) => set({ step })),
      toggle(t("ui.injury.dormant"), injury.dormant, (dormant) => set({ dormant })),
    ],
    moveFields: ({ move: { form }, terms, fixed }) =>
      form.injury && !fixed.includes("injury") && stepField("ui.move.injury", ...bind(terms, "injury")),
  };
};
