/** @import { App } from "../app.js" */
import { signed, t } from "../../shared/i18n.js";
import { button, chips, named, optionList, textField } from "../kit/controls.js";
import { openDialog } from "../kit/dialogs.js";

/** Spends experience on one of the pack's advances, or on one that the player words. @param {App} app @param {string} id */
export function openAdvance(app, id) {
  const advances = app.pack.mechanisms.experience?.advances ?? {};
  /** @type {{ advance?: string, stat?: string, move?: string, text: string }} */
  let draft = { text: "" };
  const gives = () => advances[draft.advance ?? ""]?.gives;

  function body() {
    const { stats, moves } = app.state.characters[id];
    const raisable = Object.entries(app.pack.stats).map(([stat, { name, max }]) => ({
      id: stat,
      label: name,
      hint: signed(stats[stat]),
      disabled: stats[stat] >= max,
    }));
    const learnable = named(app.pack.moves).filter(
      (move) => !app.pack.moves[move.id].basic && !moves.includes(move.id),
    );
    return [
      optionList("", named(advances), draft.advance, (advance) => (draft = { advance, text: draft.text })),
      gives() === "stat" && chips(t("ui.move.stat"), raisable, draft.stat, (stat) => (draft.stat = stat)),
      gives() === "move" &&
        chips(t("ui.moves"), learnable, draft.move, (move) => (draft.move = move === draft.move ? undefined : move)),
      textField(t("ui.advance.text"), draft.text, (text) => (draft.text = text), { maxlength: 200 }),
    ];
  }

  const complete = () => (gives() === "stat" ? draft.stat : gives() === "other" || draft.move || draft.text.trim());
  openDialog({
    title: t("ui.advance"),
    while: () => app.state.characters[id],
    body,
    footer: () => button(t("ui.confirm"), null, { kind: "primary", submit: true, disabled: !complete() }),
    submit: async (close) => (await app.send({ type: "advance", character: id, ...draft })) && close(),
  });
}
