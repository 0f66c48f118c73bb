import { t } from "../../shared/i18n.js";
import { bind, modifierField, textField } from "../kit/fields.js";
import { button, h, local } from "../kit/index.js";
import { RollOptions, rollDialog } from "./roll-options.js";

const SIDES = [4, 6, 8, 10, 12, 20, 100];

/** "2d6" and another d6 make "3d6". @param {string} formula @param {number} sides */
function withDie(formula, sides) {
  const same = new RegExp(`(^|\\+\\s*)(\\d*)d${sides}(?=\\s*(?:[+-]|$))`);
  if (same.test(formula))
    return formula.replace(same, (_, before, count) => `${before}${Number(count || 1) + 1}d${sides}`);
  return `${formula.trim() ? `${formula} + ` : ""}1d${sides}`;
}

/** Any dice at all, tapped together or typed. @param {App} app @param {string} [character] */
export function openTray(app, character) {
  // The last formula may be a private roll's, so it is not shown after going on air.
  const last = local(`tray:${app.pack.id}:${app.maskId}`, () => ({ formula: app.pack.dice }));
  const draft = { formula: last.formula, untouched: true, modifier: 0, label: "" };
  const options = new RollOptions();
  /** @param {string} formula */
  const set = (formula) => Object.assign(draft, { formula, untouched: false });
  const added = () => (draft.modifier ? ` ${draft.modifier < 0 ? "-" : "+"} ${Math.abs(draft.modifier)}` : "");
  const whole = () => draft.formula.replace(/\s*(#.*)?$/, (comment) => added() + comment);
  rollDialog(app, {
    title: t("ui.tray"),
    action: t("ui.roll"),
    body: () => [
      h(
        "div.tray",
        SIDES.map((sides) => button(`d${sides}`, () => set(withDie(draft.untouched ? "" : draft.formula, sides)))),
        button(null, () => set(""), { icon: "trash", "aria-label": t("ui.tray.clear") }),
      ),
      textField(t("ui.tray.formula"), draft.formula, set, { autocapitalize: "off", spellcheck: "false" }),
      modifierField(...bind(draft, "modifier")),
      textField(t("ui.tray.label"), ...bind(draft, "label"), { maxlength: 200 }),
      options.view(app),
    ],
    command: () =>
      Boolean(draft.formula.trim()) && {
        type: "roll",
        formula: whole(),
        label: draft.label,
        character,
        ...options.terms,
      },
    done: () => (last.formula = draft.formula),
  });
}
