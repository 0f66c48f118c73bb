// A character's projects, and which of them a move is rolled for.
/** @import { Sheet } from "../../ui/sheet/parts.js" */
import { t } from "../../shared/i18n.js";
import { bind, captioned, h, named, optionList, removeButton, stepper, toggle, toggled } from "../../ui/kit/index.js";
import { listSection, openAdding } from "../../ui/sheet/parts.js";

/** @param {Sheet} sheet */
function projects(sheet) {
  const { app, id, character, mine, saveNumber } = sheet;
  const rows = Object.entries(character.projects).map(([project, { name, result }]) => {
    const remove = () => app.send({ type: "project.remove", character: id, project });
    const badge = result && h(`span.badge.tone-${result === "profit" ? "good" : "bad"}`, t(`ui.project.${result}`));
    return h("div.line", { key: project }, captioned(name), badge, mine && removeButton(name, remove));
  });
  const operations = app.isGm
    ? stepper(t("ui.project.operations"), character.operations, saveNumber("operations"), { min: 0 })
    : h("div.line", captioned(t("ui.project.operations")), h("b.emblem", character.operations));
  function add() {
    const draft = { name: "", gained: false };
    const gained = () => toggle(t("ui.project.gained"), ...bind(draft, "gained"), t("ui.project.gained.hint"));
    openAdding(sheet, "project.add", draft, gained);
  }
  return listSection(t("ui.sheet.projects"), [operations, rows], { add: mine && add });
}

/** @type {SheetModule<"projects">} */
export default (_app, rules) => ({
  sheetSection: (sheet) => [70, sheet.character.moves.includes(rules.move) && projects(sheet)],
  moveFields({ character, move, terms }) {
    const [options, picked, most] = [named(character.projects), terms.projects ?? [], character.operations];
    const label = options.length ? t("ui.move.projects", { most }) : t("ui.move.no_projects");
    return (
      move.form.projects && optionList(label, options, picked, (id) => (terms.projects = toggled(picked, id, most)))
    );
  },
  moveIncomplete: (move, terms) => move.form.projects && !terms.projects?.length,
});
