// The two things that every way of rolling offers: who sees it, and real dice.
/** @import { Command } from "../../shared/messages.js" */
import { t } from "../../shared/i18n.js";
import { bind, formDialog, h, segmented, toggle, worded } from "../kit/index.js";
import { realDice, typedFaces } from "./faces.js";

const MODES = ["public", "gm", "blind", "self"];

/** Shared by every form, so that the switch stays as it was left. */
let prefersRealDice = false;

export class RollOptions {
  mode = "public";
  /** @type {string[]} */
  faces = [];

  /** Fields of a command. */
  get terms() {
    return { mode: this.mode, faces: prefersRealDice ? typedFaces(this.faces) : [] };
  }

  realDice() {
    return [
      toggle(t("ui.real"), prefersRealDice, (on) => (prefersRealDice = on)),
      prefersRealDice && realDice(this.faces),
    ];
  }

  view(rolls = true) {
    const picker = segmented(t("ui.mode"), worded("ui.mode.", MODES), ...bind(this, "mode"));
    const hint = this.mode !== "public" && h("span.small.muted", t(`ui.mode.${this.mode}.hint`));
    return [h("div.field", picker, hint), rolls && this.realDice()];
  }
}

/**
 * A chance to type real dice, for a command that rolls and has no form of its own.
 * @param {App} app @param {Command} command @param {{ title: string, text: string, action: string }} words
 */
export function sendWithDice(app, command, { title, text, action }) {
  const dice = new RollOptions();
  formDialog(app, {
    title,
    action,
    icon: "dice",
    early: true,
    body: () => [h("p", text), dice.realDice()],
    command: () => ({ ...command, faces: dice.terms.faces }),
  });
}

/** @param {App} app @param {string} character */
export function openReroll(app, character) {
  const [dice, draft] = [new RollOptions(), {}];
  formDialog(app, {
    title: t("ui.reroll"),
    action: t("ui.reroll"),
    icon: "dice",
    early: true,
    body: () => [h("p", t("ui.reroll.hint")), app.fromAll("rerollFields", draft), dice.realDice()],
    command: () => ({ type: "reroll", character, faces: dice.terms.faces, ...draft }),
  });
}
