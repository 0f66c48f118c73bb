// An NPC's whole sheet, from the same parts as a character's.
/** @import { Sheet } from "../../ui/sheet/parts.js" */
import { t } from "../../shared/i18n.js";
import { named, optionList, toggled } from "../../ui/kit/fields.js";
import { button, h, openDialog, smallButton } from "../../ui/kit/index.js";
import { openMove } from "../../ui/moves/form.js";
import { armorBadges, injuryFields } from "../../ui/sheet/condition.js";
import { portraitField } from "../../ui/sheet/identity.js";
import { items } from "../../ui/sheet/items.js";
import { conditionFields } from "../../ui/sheet/marks.js";
import { listSection, openEditor, sheetOf, sheetSection } from "../../ui/sheet/parts.js";
import { skills } from "../../ui/sheet/skills.js";
import { stats } from "../../ui/sheet/stats.js";
import { written } from "../../ui/sheet/written.js";
import { npcView } from "../../ui/table/vitals.js";
import { exposureField, openNpcForm } from "./npc-form.js";

/** @param {Sheet} sheet */
function moves(sheet) {
  const { app, id, character } = sheet;
  const rows = (character.moves ?? []).map((move) => {
    const open = () => openMove(app, { character: id, move });
    return h("div.line", { key: move }, button(app.pack.moves[move].name, open, { kind: "quiet", class: "flush" }));
  });
  const options = named(app.pack.moves).filter(({ id }) => !app.pack.moves[id].passive);
  const fields = (/** @type {Sheet} */ { character: { moves: had = [] }, save }) =>
    optionList(t("gm.npc.moves_hint"), options, had, (move) => save({ moves: toggled(had, move) }));
  return (
    options.length > 0 && listSection(t("ui.moves"), rows, { edit: () => openEditor(sheet, t("ui.moves"), fields) })
  );
}

/** @param {Sheet} sheet */
function standing(sheet) {
  const { app, id, save } = sheet;
  const card = h(
    "div.card.stack",
    h("div.line", npcView(app, id)),
    h("div.row.wrap", armorBadges(sheet)),
    app.fromAll("conditionRows", sheet),
    injuryFields(sheet),
    conditionFields(sheet),
    exposureField(app.state.npcs[id].visibility, (visibility) => save({ visibility })),
    portraitField(sheet),
  );
  return sheetSection(t("ui.sheet.condition"), card, { edit: () => openNpcForm(app, id) });
}

/** @param {App} app @param {string} id @param {() => unknown} save Puts it in the bestiary. */
export function openNpcSheet(app, id, save) {
  openDialog({
    title: () => app.say({ npc: id }),
    while: () => app.state.npcs[id]?.items,
    wide: true,
    body() {
      const sheet = sheetOf(app, id);
      const parts = [standing, items, moves, stats, skills, written].map((part) => part(sheet));
      return h(
        "div.gm-sheet.stack",
        h("div.stack.sheet", parts),
        h("div.row", smallButton(t("gm.bestiary.save"), save, { icon: "book" })),
      );
    },
  });
}
