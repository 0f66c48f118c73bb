// A blow's fields, and the forms by which a sheet takes harm and is healed.
/** @import { Draft } from "../../hooks.js" */
import { t } from "../../shared/i18n.js";
import { Amount } from "../dice/amount.js";
import { bind, stepper, textField, toggle } from "../kit/fields.js";
import { formDialog } from "../kit/index.js";

/** A blow as a form describes it. The console's form and a sheet's have the same fields under different words. */
export class Blow extends Amount {
  ap = false;
  critical = false;
  /** The injury that it leaves. */
  name = "";
  /** The one of the game's examples that was picked. */
  example = "";
  /** Fields of the command that mechanisms add. @type {Draft} */
  more = {};

  /** @param {App} app @param {boolean} dealt By the GM, in the console's own forms. */
  constructor(app, dealt) {
    super(app.fromOne("harm")?.dice);
    this.harm = app.fromOne("harm");
    this.dealt = dealt;
    this.app = app;
  }

  /** Fields of a command. */
  get terms() {
    return { amount: this.value, faces: this.faces, ap: this.ap, critical: this.critical, ...this.more };
  }

  fields() {
    if (this.harm?.blowFields) return [this.harm.blowFields(this), this.app.fromAll("blowFields", this)];
    const rate = (/** @type {number} */ number) => Object.assign(this, { number, example: "" });
    const range = { min: 0, max: 100, hint: t("gm.harm.rating_hint") };
    return [this.dealt ? stepper(t("gm.harm.rating"), this.number, rate, range) : this.amountField(), this.apField()];
  }

  amountField() {
    return this.view(t(this.dealt ? "gm.harm.rating" : "ui.harm.amount"));
  }

  apField() {
    return toggle(t(this.dealt ? "gm.harm.ap" : "ui.harm.ap"), this.ap, (ap) => (this.ap = ap));
  }

  nameField() {
    const label = t(this.dealt ? "gm.harm.injury" : "ui.injury.name");
    return (this.critical || !this.harm?.track) && textField(label, ...bind(this, "name"), { maxlength: 200 });
  }
}

/** @param {App} app @param {string} id */
export function openHarm(app, id, amount = 1) {
  const [blow, draft] = [Object.assign(new Blow(app, false), { number: amount }), {}];
  formDialog(app, {
    title: t("ui.harm"),
    action: t("ui.harm"),
    early: true,
    body: () => [
      blow.fields(),
      blow.nameField(),
      app.fromAll("harmFields", "harm", id, draft),
      blow.harm?.examples?.(blow),
    ],
    command: () => ({ type: "harm", character: id, ...blow.terms, name: blow.name, ...draft }),
  });
}

/** @param {App} app @param {string} id The patient. @param {string} [healer] */
export function openHeal(app, id, healer) {
  const [amount, draft] = [new Amount(), { by: healer }];
  formDialog(app, {
    title: `${t("ui.heal")}: ${app.state.characters[id].name}`,
    action: t("ui.heal"),
    early: true,
    while: () => app.state.characters[id],
    body: () => [
      app.fromOne("harm")?.healFields?.(app.state.characters[id], amount, draft) ?? amount.view(t("ui.heal.amount")),
      app.fromAll("harmFields", "heal", id, draft),
    ],
    command: () => ({ type: "heal", character: id, amount: amount.value, faces: amount.faces, ...draft }),
  });
}
