// Highlighted stats, and advances.
import { signed, t } from "../../shared/i18n.js";
import { bind, chips, formDialog, h, named, optionList, smallButton, textField, toggled } from "../../ui/kit/index.js";
import { listSection } from "../../ui/sheet/parts.js";

/** @type {SheetModule<"experience">} */
export default (app, rules) => {
  /** Spends experience on one of the pack's advances, or on one that the player words. @param {string} id */
  function openAdvance(id) {
    /** @type {{ advance?: string, stat?: string, move?: string, text: string }} */
    let draft = { text: "" };
    const gives = () => rules.advances[draft.advance ?? ""]?.gives;
    const complete = () => (gives() === "stat" ? draft.stat : gives() === "other" || draft.move || draft.text.trim());

    function body() {
      const { stats, can_advance: can } = app.state.characters[id];
      const raisable = Object.entries(app.pack.stats).map(([stat, { name }]) => ({
        id: stat,
        label: name,
        hint: signed(stats[stat]),
        disabled: !can?.stats.includes(stat),
      }));
      const learnable = named(app.pack.moves).filter(({ id }) => can?.moves.includes(id));
      return [
        optionList("", named(rules.advances), draft.advance, (advance) => (draft = { advance, text: draft.text })),
        gives() === "stat" && chips(t("ui.move.stat"), raisable, ...bind(draft, "stat")),
        gives() === "move" &&
          chips(t("ui.moves"), learnable, draft.move, (move) => (draft.move = move === draft.move ? undefined : move)),
        textField(t("ui.advance.text"), ...bind(draft, "text"), { maxlength: 200 }),
      ];
    }

    formDialog(app, {
      title: t("ui.advance"),
      action: t("ui.confirm"),
      while: () => app.state.characters[id],
      body,
      command: () => Boolean(complete()) && { type: "advance", character: id, ...draft },
    });
  }

  return {
    sheetSection({ character }) {
      const rows = Object.entries(character.advances).map(([key, words]) => h("p", { key }, app.say(words)));
      return [100, rows.length > 0 && listSection(t("ui.sheet.advances"), rows)];
    },
    starred: (character) => character.highlights,
    statFields({ character: { highlights = [] }, save, flip }) {
      const most = rules.highlights;
      const pick = flip?.("highlights", highlights) ?? ((id) => save({ highlights: toggled(highlights, id, most) }));
      return most > 0 && chips(t("ui.sheet.highlights", { most }), named(app.pack.stats), highlights, pick);
    },
    alert(alert, id) {
      const take = smallButton(t("ui.advance.take"), () => openAdvance(id), { kind: "primary" });
      return alert === "advance_due" && { tone: "good", icon: "star", action: app.holds(id) && take };
    },
    describe: ({ field, name }) => field === "highlights" && `${app.pack.stats[name]?.name} · ${t("part.highlights")}`,
  };
};
