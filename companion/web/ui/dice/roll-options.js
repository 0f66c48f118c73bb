// The two things that every way of rolling offers: who sees it, and real dice.
/** @import { Command } from "../../shared/messages.js" */
import { t } from "../../shared/i18n.js";
import { bind, chips, modifierField, segmented, stepper, toggle, toggled, worded } from "../kit/fields.js";
import { aside, formDialog, h } from "../kit/index.js";
import { diceRow, realDice, typedFaces } from "./faces.js";
import { openRollOf } from "./ways.js";

/**
 * @typedef {{ count?: number, only?: boolean, order?: string }} Expected How many real dice there are to type, whether
 * `only` so many, and which comes when.
 */

const MODES = ["public", "gm", "blind", "self"];
const MODES_WITHOUT_GM = ["public", "self"];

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

  /** @param {Expected} [expected] */
  realDice({ count, only, order } = {}) {
    return [
      toggle(t("ui.real"), prefersRealDice, (on) => (prefersRealDice = on)),
      prefersRealDice && realDice(this.faces, count, only),
      prefersRealDice && order && aside(order),
    ];
  }

  /** @param {App} app @param {Expected | false} [expected] False if no dice are thrown. @param {string[]} [barred] Modes. */
  view(app, expected = {}, barred = []) {
    const modes = app.fromOne("noGm")?.() && !app.isGm ? MODES_WITHOUT_GM : MODES;
    const offered = worded("ui.mode.", modes).map((mode) => ({ ...mode, disabled: barred.includes(mode.id) }));
    const picker = segmented(t("ui.mode"), offered, ...bind(this, "mode"));
    const hint = this.mode !== "public" && h("span.small.muted", t(`ui.mode.${this.mode}.hint`));
    return [h("div.field", picker, hint), expected && this.realDice(expected)];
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

/** Where each die is read for itself, some may stay. @param {App} app @param {string} character */
export function openReroll(app, character) {
  const [roll, options] = [openRollOf(app, character), new RollOptions()];
  const dice = roll?.way ? [...(roll.dice ?? []), ...(roll.challenge ?? [])] : [];
  const choices = dice.map(({ sides, face, term }, at) => {
    return { id: String(at), label: diceRow([{ sides, face, term, value: face }]) };
  });
  /** @type {string[]} */
  let staying = [];
  const command = { type: "reroll", character };
  const keep = (/** @type {string} */ id) => (staying = toggled(staying, id, dice.length - 1));
  rollDialog(app, {
    title: t("ui.reroll"),
    action: t("ui.reroll"),
    body: () => [
      h("p", t("ui.reroll.hint")),
      dice.length > 1 && h("div.kept-dice", chips(t("ui.reroll.keep"), choices, staying, keep)),
      character in app.state.characters && app.fromAll("rerollFields", command),
      options.realDice(dice.length > 1 ? { count: dice.length - staying.length, order: t("ui.real.again") } : {}),
    ],
    command: () => ({ ...command, keep: staying.length ? staying.map(Number) : undefined, faces: options.terms.faces }),
  });
}

/** @param {string | undefined} way @param {number | undefined} value @param {(value: number) => unknown} set */
export const modifierStepper = (way, value, set) =>
  way === "pool"
    ? stepper(t("ui.pool.more"), value ?? 0, set, { min: -20, max: 20, signed: true })
    : modifierField(value, set);
