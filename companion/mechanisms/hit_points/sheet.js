// A ring of what is left, each character's own maximum, and critical injuries.
/** @import { Draft } from "../../hooks.js" */
import { numeral, t } from "../../shared/i18n.js";
import { bind, h, optionalNumber, stepper, toggle } from "../../ui/kit/index.js";

/** @type {SheetModule<"hit_points">} */
export default (app, { track, maximum: formula, critical, armor }) => {
  const { start, max } = app.pack.tracks[track];
  /** The track works its own maximum out, so only the GM may overrule it. */
  const worked = typeof max === "string" || (typeof start === "string" && start !== "max");
  /** A game with kinds of attack has its own piercing. @param {Draft} draft */
  const piercingField = (draft) =>
    !app.fromOne("attacks") &&
    stepper(t("ui.harm.piercing"), Number(draft.piercing ?? 0), (points) => (draft.piercing = points), {
      min: 0,
      hint: t("ui.harm.piercing_hint"),
    });
  const label = t("ui.sheet.maximum", { track: app.pack.tracks[track].name });
  /** @param {number} value @param {(value: number, by?: number) => unknown} onchange */
  const maximum = (value, onchange) => stepper(label, value, onchange, { min: 1, max: 10_000 });
  return {
    harm: {
      track,
      dice: armor === "adds" ? "1d6" : "3d6",
      ownArmor: armor === "adds" ? t("ui.sheet.armor_adds") : undefined,
      blowFields: (blow) => [
        blow.amountField(),
        piercingField(blow.more),
        toggle(t("ui.harm.ap"), ...bind(blow, "ap")),
        critical !== 0 && toggle(t(blow.dealt ? "gm.harm.critical" : "ui.harm.critical"), ...bind(blow, "critical")),
      ],
      dial(value, most) {
        const share = Math.max(0, Math.min(100, (value / most) * 100));
        const left = h("circle.left", { r: 40, pathLength: 100, style: { "stroke-dasharray": `${share} 100` } });
        const ring = h("svg.ring", { viewBox: "-50 -50 100 100" }, h("circle", { r: 40 }), left);
        return [ring, [h("b.points", numeral(value)), h("small.muted", `/ ${most}`)]];
      },
      trackFields: ({ character, saveNumber }) =>
        (!worked || app.isGm) && maximum(character.maxima[track], saveNumber("hp")),
    },
    weaponFields: piercingField,
    itemFacts: ({ piercing }) => [typeof piercing === "number" && t("ui.item.piercing", { points: piercing })],
    createFields(draft) {
      if (worked) return null;
      if (formula) return optionalNumber(label, ...bind(draft, "hp"), t("ui.sheet.from_stats"));
      draft.hp ??= Number(start) || max;
      return maximum(...bind(draft, "hp"));
    },
  };
};
