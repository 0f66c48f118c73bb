// Debilities, being stabilised, and the wound scale. The clock itself is a style that any track can have.
import { t } from "../../shared/i18n.js";
import { chips, fold, h, named, optionList, toggle } from "../../ui/kit/index.js";

/** @type {SheetModule<"harm_clock">} */
export default (app, { track, move, debilities, scale, piercing }) => ({
  harm: {
    track,
    move,
    examples(blow) {
      const options = Object.entries(scale).map(([id, { name, harm, ap }]) => ({
        id,
        label: name,
        hint: ap ? `${harm} ${piercing}` : harm,
      }));
      const pick = (/** @type {string} */ example) =>
        Object.assign(blow, { example, rolled: false, number: scale[example].harm, ap: scale[example].ap });
      const list = () => optionList("", options, blow.example, pick);
      return options.length > 0 && fold("wound-scale", t("ui.harm.scale"), list);
    },
    badges: (character) => [
      character.stabilized && h("span.badge.tone-good", t("ui.sheet.stabilized")),
      character.debilities
        .flatMap((id) => debilities[id] ?? [])
        .map(({ name, stat }) => h("span.badge.tone-bad", `${name} · −1 ${app.pack.stats[stat]?.name}`)),
    ],
    gmFields: ({ character: { stabilized, debilities: taken }, save, flip }) => [
      toggle(t("ui.sheet.stabilized"), stabilized, (on) => save({ stabilized: on })),
      chips(t("ui.sheet.debilities"), named(debilities), taken, flip("debilities", taken)),
    ],
  },
  describe: ({ field, name }) => field === "debilities" && debilities[name]?.name,
});
