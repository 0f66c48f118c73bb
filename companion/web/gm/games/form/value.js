// The control for one value: picked, typed, or either.
/** @import { Choice, Spot } from "../types.js" */
import { t } from "../../../shared/i18n.js";
import { button, h, iconButton } from "../../../ui/kit/index.js";
import { at, keyOf, put } from "../data.js";
import { inserted, namesFor } from "./formulas.js";
import { choose, described } from "./frame.js";
import { choicesOf, chosen, focusOn, set, withValue } from "./spots.js";

/** A hand-written file may have a list where a text belongs. @param {unknown} value */
const shown = (value) => (typeof value === "object" && value ? JSON.stringify(value) : String(value ?? ""));

/** @param {Spot} spot @param {Choice[]} choices */
function dropDown(spot, choices) {
  const value = spot.value ?? spot.usual ?? "";
  const current = chosen(choices, value);
  const mayBeUnset = !spot.required && (spot.usual ?? null) === null;
  // On air, an id that is not offered may be one of the GM's own.
  const stray = value !== "" && !current && (spot.draft.isCovered() ? "…" : shown(value));
  const onchange = (/** @type {any} */ { target }) => set(spot, chosen(choices, target.value)?.id);
  return h(
    "select.input",
    { ...described(spot), value: String(current?.id ?? (stray || "")), onchange },
    (mayBeUnset || value === "") && h("option", { key: "", value: "", disabled: !mayBeUnset }, spot.unset || "—"),
    stray && h("option", { value: stray, disabled: true }, stray),
    choices.map(({ id, label }) => h("option", { key: id, value: id }, label)),
  );
}

/** A textarea as tall as its text. @param {Record<string, any>} props */
export const growing = (props) =>
  h("div.growing", { "data-text": props.value }, h("textarea.input", { rows: 1, ...props }));

/** @param {Spot} spot @param {(text: string) => any} changed Gives the draft's work. @param {unknown} value */
function typedField(spot, changed, value) {
  const { typed } = spot.form;
  const props = {
    ...described(spot),
    value: shown(value),
    placeholder: shown(chosen(spot.form.options, spot.usual)?.label ?? spot.usual),
    autocomplete: "off",
    oninput: (/** @type {any} */ { target }) => spot.draft.edit(changed(target.value), keyOf(spot.path)),
    onblur() {},
  };
  if (typed.includes("paragraph")) return growing(props);
  if (typed.includes("text")) return h("input.input", props);
  return h("input.input.reckoning", {
    ...props,
    spellcheck: "false",
    size: Math.max(3, props.value.length + 1, props.placeholder.length),
  });
}

/** @param {Spot} spot @param {string} text */
function typedValue({ form, required }, text) {
  if (!text) return required ? "" : undefined;
  return form.typed.includes("number") && String(parseInt(text)) === text ? Number(text) : text;
}

/** @param {Spot} spot */
export function valueControl(spot) {
  const { draft, form, value } = spot;
  const choices = choicesOf(spot);
  if (!form.typed.length) return dropDown(spot, choices);

  const isTyping = document.activeElement?.matches(`input[id="${described(spot).id}"]`);
  const current = chosen(choices, value);
  // A label may be one of the game's named texts, which is then edited in its place.
  const text = current?.path?.at(-2) === "texts" && current.path;
  const names = namesFor(spot);
  function offer() {
    const caret =
      /** @type {HTMLInputElement} */ (document.getElementById(described(spot).id))?.selectionEnd ?? Infinity;
    const own = current ? [{ id: "", label: t("games.type_own") }] : [];
    choose(spot.label, [...own, ...choices, ...names], (choice) => {
      if (names.includes(choice)) set(spot, inserted(current ? "" : shown(value), choice.id, caret));
      else set(spot, choice === own[0] ? typedValue(spot, "") : choice.id);
      focusOn(spot.path);
    });
  }
  const control = text
    ? typedField(spot, (typed) => put(draft.work, text, typed), at(draft.work, text))
    : current && !isTyping
      ? button(current.label, offer, { ...described(spot), "aria-label": `${spot.label}: ${current.label}` })
      : typedField(spot, (typed) => withValue(spot, typedValue(spot, typed)), value);
  const offers = choices.length > 0 || form.typed.includes("formula");
  return h("div.row.value", control, offers && iconButton("down", t("games.pick_for", { name: spot.label }), offer));
}
