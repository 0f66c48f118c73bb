// Fields and pickers. None holds a value of its own: each is given one, and reports a change.
/** @import { Props, VNode } from "./view.js" */
import { LANGUAGES, numeral, signed, t } from "../../shared/i18n.js";
import { captioned, iconButton } from "./controls.js";
import { icon } from "./icons.js";
import { h, holdValue } from "./view.js";

/** @typedef {{ id: string, label: Child, hint?: Child, disabled?: boolean }} Option */

/**
 * A field of a draft, as the value and the handler that every control takes.
 * @template T @template {keyof T} K @param {T} draft @param {K} name @returns {[T[K], (value: any) => void]}
 */
export const bind = (draft, name) => [draft[name], (value) => void (draft[name] = value)];

/** The fields of a draft that were edited, so that saving it overwrites nothing that changed meanwhile. @param {object} draft @param {Record<string, unknown>} original */
export const edited = (draft, original) =>
  Object.fromEntries(
    Object.entries(draft).filter(([name, value]) => JSON.stringify(value) !== JSON.stringify(original[name])),
  );

/** @param {Child} label @param {Child} control @param {Child} [hint] */
export const field = (label, control, hint) =>
  h("div.field", h("label.field", h("span.label", label), control), hint && h("span.small.muted", hint));

/** @param {string} label @param {string} value @param {(value: string) => unknown} oninput @param {{ hint?: Child, multiline?: boolean } & Props} [options] */
export function textField(label, value, oninput, { hint, multiline, ...props } = {}) {
  /** @type {Props} */
  const all = { value, autocomplete: "off", oninput: (event) => oninput(event.target.value), ...props };
  return field(label, multiline ? h("textarea.input", { rows: 5, ...all }) : h("input.input", all), hint);
}

/** @param {string} label @param {number | undefined} value @param {(value: number | undefined) => unknown} set @param {string} placeholder What it means to give none. */
export function optionalNumber(label, value, set, placeholder) {
  const props = { inputmode: "numeric", pattern: "[0-9]{0,4}", placeholder };
  return textField(label, String(value ?? ""), (typed) => set(parseInt(typed) || undefined), props);
}

/** A text that is saved on leaving it. @param {string} label @param {string} value @param {(value: string) => unknown} save @param {Props} [props] */
export function savedText(label, value, save, props) {
  const onchange = (/** @type {any} */ { target }) => holdValue(target, save(target.value.trim()));
  return field(label, h("input.input", { value, maxlength: 80, autocomplete: "off", onchange, onblur() {}, ...props }));
}

/** @param {string} label @param {string | undefined} value @param {Option[]} options @param {(id: string) => unknown} onchange */
export function select(label, value, options, onchange) {
  const choices = options.map(({ id, label, disabled }) => h("option", { key: id, value: id, disabled }, label));
  const report = (/** @type {any} */ { target }) => holdValue(target, onchange(target.value));
  return field(label, h("select.input", { value: value ?? "", onchange: report }, choices));
}

/**
 * A whole number, tapped or typed. If `onchange` returns a promise, the new number shows until it settles.
 * A tap also reports its step, which is what a shared number should be sent, since another screen may have changed it.
 * @param {string} label @param {number} value @param {(value: number, by?: number) => unknown} onchange
 * @param {{ min?: number, max?: number, signed?: boolean, bare?: boolean, hint?: Child }} [options]
 */
export function stepper(label, value, onchange, { min = -1e6, max = 1e6, signed: sign, bare, hint } = {}) {
  const format = sign ? signed : numeral;
  /** @param {HTMLInputElement} input @param {number} [by] */
  const commit = (input, by) => {
    const typed = input.value.replace(/[−–]/, "-").replace(/\s/g, "");
    const whole = /^[+-]?\d+$/.test(typed);
    input.setCustomValidity(whole || by ? "" : t("ui.whole_number"));
    if (!whole && !by) return input.reportValidity();
    const from = whole ? Number(typed) : value;
    const next = Math.min(max, Math.max(min, from + (by ?? 0)));
    input.value = format(next);
    if (next !== (by ? from : value)) holdValue(input, onchange(next, by));
  };
  /** Leaving the field first reports what was typed in it. @param {HTMLInputElement} input @param {number} by */
  const nudge = (input, by) => (input.blur(), commit(input, by));
  /** @param {number} by */
  const step = (by) => (/** @type {any} */ event) => nudge(event.currentTarget.parentNode.querySelector("input"), by);
  const onkeydown = (/** @type {any} */ event) => {
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    nudge(event.target, event.key === "ArrowUp" ? 1 : -1);
    event.target.focus();
  };
  const control = h(
    "div.stepper",
    iconButton("minus", t("ui.less", { name: label }), step(-1), { "aria-disabled": value <= min }),
    h("input", {
      value: format(value),
      style: { "min-width": `${format(value).length + 0.5}ch` },
      role: "spinbutton",
      inputmode: "numeric",
      autocomplete: "off",
      "aria-label": label,
      "aria-valuenow": value,
      onchange: ({ target }) => commit(target),
      onfocus: ({ target }) => target.select(),
      onblur() {},
      onkeydown,
    }),
    iconButton("plus", t("ui.more", { name: label }), step(1), { "aria-disabled": value >= max }),
  );
  return bare ? control : h("div.line", captioned(label, hint), control);
}

/** @param {number | undefined} value @param {(value: number) => unknown} onchange */
export const modifierField = (value, onchange) =>
  stepper(t("ui.modifier"), value ?? 0, onchange, { min: -99, max: 99, signed: true });

/** @param {string} kind @param {string} label @param {Option[]} options @param {string | string[] | null | undefined} selected @param {(id: string) => unknown} onpick */
function picker(kind, label, options, selected, onpick) {
  const choices = options.map(({ id, label, hint, disabled }) => {
    const pressed = Array.isArray(selected) ? selected.includes(id) : selected === id;
    return h(
      "button.choice",
      { key: id, "aria-pressed": pressed, disabled, onclick: () => onpick(id) },
      kind === "options" && h("span.tick", pressed && icon("check")),
      h("span.grow", label),
      (hint || hint === 0) && [" ", h("span.choice-hint", hint)],
    );
  });
  return fieldGroup(label, h(`div.${kind}`, choices));
}

/** Several controls under one label. @param {string} label @param {Child} controls */
export function fieldGroup(label, controls) {
  const heading = label && h("span.label", { "aria-hidden": true }, label);
  return h("div.field", { role: "group", "aria-label": label || null }, heading, controls);
}

/** @typedef {(label: string, options: Option[], selected: string | string[] | null | undefined, onpick: (id: string) => unknown) => VNode} Picker */

/** Short options that wrap. @type {Picker} */
export const chips = (...parts) => picker("chips", ...parts);
/** A few options in one bar. @type {Picker} */
export const segmented = (...parts) => picker("segmented", ...parts);
/** Long options, one under another. @type {Picker} */
export const optionList = (...parts) => picker("options", ...parts);

/** The list with `id` put in or taken out. Past `most`, the oldest pick gives way. @param {string[]} list @param {string} id */
export const toggled = (list, id, most = Infinity) =>
  list.includes(id) ? list.filter((other) => other !== id) : [...list, id].slice(-most);

/** @param {[string, { name: string }][]} things @returns {Option[]} */
export const asOptions = (things) => things.map(([id, { name }]) => ({ id, label: name }));

/** A pack's map as options. @param {Record<string, { name: string }>} things */
export const named = (things) => asOptions(Object.entries(things));

/** Options whose labels are the interface's words under `prefix`. @param {string} prefix @param {string[]} ids */
export const worded = (prefix, ids) => ids.map((id) => ({ id, label: t(prefix + id) }));

export const languageOptions = Object.entries(LANGUAGES).map(([id, label]) => ({ id, label }));

/** A switch whose label is only heard. @param {string | null} label @param {boolean} checked @param {(checked: boolean) => unknown} onchange */
export function bareToggle(label, checked, onchange) {
  const report = (/** @type {any} */ { target }) => holdValue(target, onchange(target.checked));
  return h("input.switch", { type: "checkbox", role: "switch", "aria-label": label, checked, onchange: report });
}

/** @param {Child} label @param {boolean} checked @param {(checked: boolean) => unknown} onchange @param {Child} [hint] */
export const toggle = (label, checked, onchange, hint) =>
  h("label.line", captioned(label, hint), bareToggle(null, checked, onchange));
