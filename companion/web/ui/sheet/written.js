// A sheet's written fields. What is typed is kept on this device until the table has it.
/** @import { Field } from "../../shared/types.js" */
/** @import { Sheet } from "./parts.js" */
import { t } from "../../shared/i18n.js";
import { store } from "../../shared/storage.js";
import { chips, stepper, textField } from "../kit/fields.js";
import { captioned, h, local, redraw, section, smallButton } from "../kit/index.js";
import { storedMap } from "../stored-map.js";

/** @param {Field | undefined} field @param {string | undefined} playbook */
export const hasField = (field, playbook = "") =>
  field !== undefined && (!field.playbooks.length || field.playbooks.includes(playbook));

/** @param {Field} field */
const textProps = ({ kind, text, private: secret }, isNpc = false) => ({
  multiline: kind === "long",
  maxlength: kind === "long" ? 8000 : 200,
  hint: text || (secret && t(isNpc ? "ui.field.gm" : "ui.field.private")),
});

/** @param {Sheet} sheet @param {string} name @param {Field} field */
function typed({ app, id, isNpc, character, save }, name, field) {
  const slot = `draft:${app.campaign?.id}:${id}:${name}`;
  const saved = String(character.fields[name] ?? "");
  /** `were` is the text that it was typed over, so that the server can keep what others wrote meanwhile. */
  const draft = local(slot, () => /** @type {{ text?: string, were?: string, sent?: string }} */ (storedMap(slot)));
  const keep = () =>
    store(slot, draft.text === undefined ? null : JSON.stringify({ text: draft.text, were: draft.were }));
  const unsent = draft.text !== undefined && draft.text.trim() !== (draft.sent ?? saved);

  function type(/** @type {string} */ text) {
    Object.assign(draft, { text, were: draft.were ?? saved });
    keep();
  }

  async function send() {
    const { text, were, sent } = draft;
    if (text === undefined || text.trim() === sent) return;
    draft.sent = text.trim();
    const taken =
      (!sent && text.trim() === were) || (await save({ fields: { [name]: text }, were: { [name]: sent ?? were } }));
    if (taken) Object.assign(draft, draft.text === text ? { text: undefined, were: undefined } : { were: text.trim() });
    if (draft.sent === text.trim()) draft.sent = undefined;
    keep();
  }

  // Whoever comes back to a draft takes it for saved.
  local(`restored ${slot}`, () => setTimeout(() => draft.text !== undefined && send().then(redraw)));
  if (draft.text?.trim() === saved && !draft.sent && !document.activeElement?.matches(".input")) {
    draft.text = draft.were = undefined;
    keep();
  }
  const long = field.kind === "long";
  const props = { ...textProps(field, isNpc), onblur: send };
  const onkeydown = (/** @type {any} */ event) => event.key === "Enter" && !long && (event.preventDefault(), send());
  return [
    textField(app.say(field.words), draft.text ?? saved, type, { ...props, onkeydown }),
    long && unsent && h("div.row", smallButton(t("ui.save"), send, { kind: "primary", icon: "check" })),
  ];
}

/** A field that reports every change. @param {App} app @param {Field} field @param {string | number | undefined} value @param {(value: string | number) => unknown} set */
export function draftField(app, field, value, set) {
  const label = app.say(field.words);
  if (field.kind === "number") return stepper(label, Number(value ?? 0), set, { hint: field.text });
  if (field.kind !== "pick") return textField(label, String(value ?? ""), set, { ...textProps(field), rows: 3 });
  const options = Object.entries(field.options).map(([id, label]) => ({ id, label }));
  return chips(label, options, String(value), (id) => set(id === value ? "" : id));
}

/** @param {Sheet} sheet @param {string} name @param {Field} field */
function editor(sheet, name, field) {
  if (field.kind !== "number" && field.kind !== "pick") return typed(sheet, name, field);
  return draftField(sheet.app, field, sheet.character.fields[name], (it) => sheet.save({ fields: { [name]: it } }));
}

/** A shared sheet's name, which stands apart from its other fields. @param {Sheet} sheet */
export const nameField = (sheet) => sheet.parts.fields.name && editor(sheet, "name", sheet.parts.fields.name);

/** @param {Sheet} sheet */
export function written(sheet) {
  const { app, character, parts, mine } = sheet;
  const rows = Object.entries(parts.fields).flatMap(([name, field]) => {
    if (!hasField(field, character.playbook) || (sheet.isShared && name === "name")) return [];
    const value = character.fields[name];
    if (mine && !(field.private && app.mask)) return [h("div.stack.tight", { key: name }, editor(sheet, name, field))];
    if (value === undefined) return [];
    return [h("div.written", { key: name }, captioned(app.say(field.words)), h("p", field.options[value] ?? value))];
  });
  return rows.length > 0 && section(t("ui.sheet.about"), h("div.card.stack", rows));
}
