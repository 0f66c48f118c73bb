// The two things that every way of rolling offers: who sees it, and real dice.
/** @import { Command } from "../../shared/messages.js" */
import { t } from "../../shared/i18n.js";
import { bind, segmented, toggle, worded } from "../kit/fields.js";
import { aside, formDialog, h } from "../kit/index.js";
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

  /** @param {string} order Which die comes when. */
  realDice(order = "") {
    return [
      toggle(t("ui.real"), prefersRealDice, (on) => (prefersRealDice = on)),
      prefersRealDice && realDice(this.faces),
      prefersRealDice && order && aside(order),
    ];
  }

  view(rolls = true, order = "") {
    const picker = segmented(t("ui.mode"), worded("ui.mode.", MODES), ...bind(this, "mode"));
    const hint = this.mode !== "public" && h("span.small.muted", t(`ui.mode.${this.mode}.hint`));
    return [h("div.field", picker, hint), rolls && this.realDice(order)];
  }
}

/** A form that rolls dice, and closes without waiting for them to land. @type {typeof formDialog} */
export const rollDialog = (app, form) => formDialog(app, { icon: "dice", early: true, ...form });

/**
 * A chance to type real dice, for a command that rolls and has no form of its own.
 * @param {App} app @param {Command} command Read when it is sent, so `fields` may write into it.
 * @param {{ title: string, text: string, action: string, fields?: () => Child }} form
 */
export function sendWithDice(app, command, { title, text, action, fields }) {
  const dice = new RollOptions();
  const body = () => [h("p", text), fields?.(), dice.realDice()];
  rollDialog(app, { title, action, body, command: () => ({ ...command, faces: dice.terms.faces }) });
}

/** @param {App} app @param {string} character */
export function openReroll(app, character) {
  const command = { type: "reroll", character };
  const fields = () => character in app.state.characters && app.fromAll("rerollFields", command);
  sendWithDice(app, command, { title: t("ui.reroll"), text: t("ui.reroll.hint"), action: t("ui.reroll"), fields });
}
