import { bind, segmented, stepper, textField, worded } from "../kit/fields.js";
import { RollOptions } from "./roll-options.js";

/** How much: a number, or dice. */
export class Amount {
  number = 1;
  rolled = false;
  #options = new RollOptions();

  constructor(dice = "1d6") {
    this.dice = dice;
  }

  get value() {
    return this.rolled ? this.dice : this.number;
  }

  get negated() {
    if (!this.rolled) return -this.number;
    return /^\d*d\d+$/.test(this.dice) ? `-${this.dice}` : `-(${this.dice})`;
  }

  get faces() {
    return this.rolled ? this.#options.terms.faces : [];
  }

  /** @param {string} label */
  view(label) {
    const kinds = worded("ui.amount.", ["number", "dice"]);
    const kind = segmented("", kinds, this.rolled ? "dice" : "number", (id) => (this.rolled = id === "dice"));
    if (!this.rolled) return [kind, stepper(label, ...bind(this, "number"), { min: 0 })];
    const dice = textField(label, ...bind(this, "dice"), { autocapitalize: "off", required: true });
    return [kind, dice, this.#options.realDice()];
  }
}
