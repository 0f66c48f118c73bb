import { segmented, stepper, textField, worded } from "../kit/index.js";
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
    return [
      segmented("", kinds, this.rolled ? "dice" : "number", (kind) => (this.rolled = kind === "dice")),
      this.rolled
        ? [
            textField(label, this.dice, (dice) => (this.dice = dice), { autocapitalize: "off", required: true }),
            this.#options.realDice(),
          ]
        : stepper(label, this.number, (number) => (this.number = number), { min: 0 }),
    ];
  }
}
