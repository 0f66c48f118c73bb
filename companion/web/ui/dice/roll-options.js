// The two things that every way of rolling offers: who sees it, and real dice.
/** @import { Command } from "../../shared/messages.js" */
/** @import { Mode } from "../../shared/types.js" */
/** @import { App } from "../app.js" */
import { t } from "../../shared/i18n.js";
import { button, segmented, toggle } from "../kit/controls.js";
import { openDialog } from "../kit/dialogs.js";
import { h } from "../kit/view.js";
import { realDice, typedFaces } from "./faces.js";

const MODES = ["public", "gm", "blind", "self"];

/** @param {{ mode: string }} draft */
export function modePicker(draft) {
  const options = MODES.map((id) => ({ id, label: t(`ui.mode.${id}`) }));
  return h(
    "div.field",
    null,
    segmented(t("ui.mode"), options, draft.mode, (mode) => (draft.mode = mode)),
    draft.mode !== "public" && h("span.small.muted", null, t(`ui.mode.${draft.mode}.hint`)),
  );
}

/** Someone who rolls real dice does so all evening. */
let prefersRealDice = false;

export class RollOptions {
  /** @type {Mode} */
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
    return [modePicker(this), rolls && this.realDice()];
  }
}

/**
 * A chance to type real dice, for a command that rolls and has no form of its own.
 * @param {App} app @param {Command} command @param {{ title: string, text: string, action: string }} words
 */
export function sendWithDice(app, command, { title, text, action }) {
  const dice = new RollOptions();
  openDialog({
    title,
    body: () => [h("p", null, text), dice.realDice()],
    footer: () => button(action, null, { kind: "primary", icon: "dice", submit: true }),
    submit: async (close) => (await app.send({ ...command, faces: dice.terms.faces }, { early: true })) && close(),
  });
}
