// A number for each other character, or sentences about them, and who dealt or healed the harm that changes it.
/** @import { Sheet } from "../../ui/sheet/parts.js" */
import { signed, t } from "../../shared/i18n.js";
import {
  asOptions,
  bind,
  captioned,
  chips,
  formDialog,
  h,
  removeButton,
  stepper,
  textField,
} from "../../ui/kit/index.js";
import { listSection } from "../../ui/sheet/parts.js";
import { party } from "../../ui/table/people.js";
import { avatar } from "../../ui/table/pictures.js";

/** @type {SheetModule<"bonds">} */
export default (app, rules) => {
  /** @param {Sheet} sheet */
  function numbers({ id, character, mine }) {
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
    return rows.length > 0 && listSection(rules.name, rows);
  }

  /** @param {string} character */
  function openWrite(character) {
    const draft = { target: party(app, character)[0][0], text: "" };
    formDialog(app, {
      title: rules.name,
      action: t("ui.add"),
      body: () => [
        chips(t("ui.bond.with"), asOptions(party(app, character)), ...bind(draft, "target")),
        textField(t("ui.bond.text"), ...bind(draft, "text"), { maxlength: 200, autofocus: true }),
      ],
      command: () => Boolean(draft.text.trim()) && { type: "bond.write", character, ...draft },
    });
  }

  /** @param {Sheet} sheet */
  function sentences({ id, character: { bond_lines = {}, bond_slots: most = 0 }, mine }) {
    const rows = Object.entries(bond_lines).map(([bond, { target, name }]) => {
      const erase = () => app.send({ type: "bond.erase", character: id, bond });
      const about = captioned(app.say({ character: target }), name);
      const face = app.state.characters[target] && avatar(app, target, 30);
      return h("div.line", { key: bond }, face, about, mine && removeButton(name, erase));
    });
    const add = mine && rows.length < most && party(app, id).length > 0 && (() => openWrite(id));
    const count = h("p.small.muted", t("ui.bond.written", { written: rows.length, most }));
    return (add || rows.length > 0) && listSection(rules.name, [rows, count], { add });
  }

  return {
    sheetSection: (sheet) => [50, rules.slots ? sentences(sheet) : numbers(sheet)],
    harmFields(form, id, draft) {
      const others = asOptions(party(app, id));
      if (!rules.from_harm || !others.length || (form === "heal" && !app.isGm)) return null;
      const options = [{ id: "", label: t("ui.move.someone_else") }, ...others];
      return chips(t(`ui.${form}.by`), options, draft.by ?? "", (by) => (draft.by = by || undefined));
    },
    describe: ({ type }) => type.startsWith("bond.") && `${t("ui.outbox.change")} · ${rules.name}`,
  };
};
