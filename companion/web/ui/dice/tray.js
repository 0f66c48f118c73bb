/** @import { App } from "../app.js" */
import { t } from "../../shared/i18n.js";
import { button, stepper, textField } from "../kit/controls.js";
import { openDialog } from "../kit/dialogs.js";
import { h, local } from "../kit/view.js";
import { RollOptions } from "./roll-options.js";

const SIDES = [4, 6, 8, 10, 12, 20, 100];

/** "2d6" and another d6 make "3d6". @param {string} formula @param {number} sides */
function withDie(formula, sides) {
  const same = new RegExp(`(^|\\+\\s*)(\\d*)d${sides}(?=\\s*(?:[+-]|$))`);
  if (same.test(formula))
    return formula.replace(same, (_, before, count) => `${before}${Number(count || 1) + 1}d${sides}`);
  return `${formula.trim() ? `${formula} + ` : ""}1d${sides}`;
}

/** Any dice at all, tapped together or typed. @param {App} app @param {{ character?: string }} [roller] */
export function openTray(app, { character } = {}) {
  // The last formula may be a private roll's, so each spell on air starts afresh.
  const last = local(`tray:${app.pack.id}:${app.maskedSpell}`, () => ({ formula: app.pack.dice }));
  const draft = { formula: last.formula, untouched: true, modifier: 0, label: "" };
  const options = new RollOptions();
  /** @param {string} formula */
  const set = (formula) => Object.assign(draft, { formula, untouched: false });
  const added = () => (draft.modifier ? ` ${draft.modifier < 0 ? "-" : "+"} ${Math.abs(draft.modifier)}` : "");
  const whole = () => draft.formula.replace(/\s*(#.*)?$/, (comment) => added() + comment);
  openDialog({
    title: t("ui.tray"),
    body: () => [
      h(
        "div.tray",
        null,
        SIDES.map((sides) => button(`d${sides}`, () => set(withDie(draft.untouched ? "" : draft.formula, sides)))),
        button(null, () => set(""), { icon: "trash", "aria-label": t("ui.tray.clear") }),
      ),
      textField(t("ui.tray.formula"), draft.formula, set, { autocapitalize: "off", spellcheck: "false" }),
      stepper(t("ui.modifier"), draft.modifier, (value) => (draft.modifier = value), {
        min: -99,
        max: 99,
        signed: true,
      }),
      textField(t("ui.tray.label"), draft.label, (label) => (draft.label = label), { maxlength: 200 }),
      options.view(),
    ],
    footer: () =>
      button(t("ui.roll"), null, { kind: "primary", icon: "dice", submit: true, disabled: !draft.formula.trim() }),
    async submit(close) {
      if (
        !(await app.send(
          { type: "roll", formula: whole(), label: draft.label, character, ...options.terms },
          { early: true },
        ))
      )
        return;
      last.formula = draft.formula;
      close();
    },
  });
}
