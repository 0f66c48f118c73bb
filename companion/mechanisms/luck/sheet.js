// The pool on a sheet, and spending from it before a check.
import { t } from "../../shared/i18n.js";
import { h, stepper } from "../../ui/kit/index.js";

/** @type {SheetModule<"luck">} */
export default (app, { stat }) => ({
  conditionRows({ character: { luck, stats }, mine, save }) {
    if (luck === undefined) return null;
    const label = t("ui.luck.left", { name: app.pack.stats[stat].name });
    const range = { min: 0, max: stats[stat], hint: t("ui.luck.refills", { most: stats[stat] }) };
    return mine ? stepper(label, luck, (left) => save({ luck: left }), range) : h("p.small.muted", `${label}: ${luck}`);
  },
  moveFields({ character: { luck }, move, terms }) {
    if (!move.form.luck || luck === undefined) return null;
    if (terms.luck) terms.luck = Math.min(terms.luck, luck);
    const range = { min: 0, max: luck, hint: t("ui.luck.hint", { left: luck }) };
    return stepper(t("mod.luck"), terms.luck ?? 0, (points) => (terms.luck = points), range);
  },
});
