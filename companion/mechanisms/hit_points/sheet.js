// A ring of what is left, each character's own maximum, and critical injuries.
import { numeral, t } from "../../shared/i18n.js";
import { bind, h, optionalNumber, stepper, toggle } from "../../ui/kit/index.js";

/** @type {SheetModule<"hit_points">} */
export default (app, { track, maximum: formula }) => {
  const label = t("ui.sheet.maximum", { track: app.pack.tracks[track].name });
  /** @param {number} value @param {(value: number, by?: number) => unknown} onchange */
  const maximum = (value, onchange) => stepper(label, value, onchange, { min: 1, max: 10_000 });
  return {
    harm: {
      track,
      dice: "3d6",
      blowFields: (blow) => [
        blow.amountField(),
        toggle(t("ui.harm.ap"), ...bind(blow, "ap")),
        toggle(t(blow.dealt ? "gm.harm.critical" : "ui.harm.critical"), ...bind(blow, "critical")),
      ],
      dial(value, most) {
        const share = Math.max(0, Math.min(100, (value / most) * 100));
        const left = h("circle.left", { r: 40, pathLength: 100, style: { "stroke-dasharray": `${share} 100` } });
        const ring = h("svg.ring", { viewBox: "-50 -50 100 100" }, h("circle", { r: 40 }), left);
        return [ring, [h("b.points", numeral(value)), h("small.muted", `/ ${most}`)]];
      },
      trackFields: ({ character, saveNumber }) => maximum(character.maxima[track], saveNumber("hp")),
    },
    createFields(draft) {
      if (formula) return optionalNumber(label, ...bind(draft, "hp"), t("ui.sheet.from_stats"));
      draft.hp ??= app.pack.tracks[track].start;
      return maximum(...bind(draft, "hp"));
    },
  };
};
