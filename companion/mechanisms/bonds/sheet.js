// A number for each other character, and who dealt or healed the harm that changes it.
import { signed, t } from "../../shared/i18n.js";
import { asOptions, captioned, chips, h, stepper } from "../../ui/kit/index.js";
import { listSection } from "../../ui/sheet/parts.js";
import { party } from "../../ui/table/people.js";
import { avatar } from "../../ui/table/pictures.js";

/** @type {SheetModule<"bonds">} */
export default (app, rules) => ({
  sheetSection({ id, character, mine }) {
    // One step past the limit is how a bond rolls over, which the server works out.
    const reach = rules.limit + (rules.rollover ? 1 : 0);
    const range = { min: -reach, max: reach, signed: true, bare: true };
    const rows = party(app, id).map(([target, { name }]) => {
      const value = character.bonds[target] ?? 0;
      /** @param {number} next @param {number} [by] */
      const set = (next, by = Math.abs(next) > rules.limit ? next - value : 0) => {
        const change = by ? { type: "bond.change", by } : { type: "bond.set", value: next };
        return app.send({ ...change, character: id, target }, { again: true });
      };
      const control = mine ? stepper(`${rules.name}: ${name}`, value, set, range) : h("b", signed(value));
      return h("div.line", { key: target }, avatar(app, target, 30), captioned(name), control);
    });
    return [50, rows.length > 0 && listSection(rules.name, rows)];
  },
  harmFields(form, id, draft) {
    const others = asOptions(party(app, id));
    if (!rules.from_harm || !others.length || (form === "heal" && !app.isGm)) return null;
    const options = [{ id: "", label: t("ui.move.someone_else") }, ...others];
    return chips(t(`ui.${form}.by`), options, draft.by ?? "", (by) => (draft.by = by || undefined));
  },
  describe: ({ type }) => type.startsWith("bond.") && `${t("ui.outbox.change")} · ${rules.name}`,
});
