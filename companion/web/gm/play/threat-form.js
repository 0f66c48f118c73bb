// Writing a threat. Its clocks have their own form.
/** @import { Draft } from "../../hooks.js" */
import { newId } from "../../shared/connection.js";
import { t } from "../../shared/i18n.js";
import { asOptions, bind, chips, edited, fieldGroup, textField, toggled } from "../../ui/kit/fields.js";
import { forget, h, local, removeButton, smallButton } from "../../ui/kit/index.js";
import { cast } from "../../ui/table/people.js";
import { commandDialog, nameField } from "../parts/forms.js";

const MOST_ROWS = 20;
const BLANK_ROWS = {
  dangers: { name: "", text: "" },
  portents: { text: "", done: false },
  questions: { text: "", answer: "" },
};

/** @param {Draft} draft @param {keyof typeof BLANK_ROWS} key @param {(row: Draft, label: string, props: object) => Child} fields */
function list(draft, key, fields) {
  const rows = (draft[key] ?? []).map((/** @type {Draft} */ row, /** @type {number} */ at) => {
    const label = t(`gm.threat.${key}_row`, { number: at + 1 });
    const fresh = at === draft[key].length - 1 && !row.name && !row.text;
    const hook = (/** @type {HTMLElement} */ field) => requestAnimationFrame(() => field.focus());
    return h(
      "div.row.ends",
      h("div.grow.stack.tight", fields(row, label, fresh ? { hook } : {})),
      removeButton(label, () => draft[key].splice(at, 1)),
    );
  });
  const add = smallButton(t(`gm.threat.${key}_add`), () => (draft[key] ??= []).push({ ...BLANK_ROWS[key] }), {
    icon: "plus",
  });
  return fieldGroup("", h("div.stack", rows, rows.length < MOST_ROWS && h("div.row", add)));
}

/** @param {Draft} row @param {string} label @param {object} props */
const line = (row, label, props) => textField(label, ...bind(row, "text"), { ...props, maxlength: 200 });

/** A danger has a doom to write once it has a portent. @param {Draft} danger */
const portentFields = (danger) =>
  h(
    "div.stack.tight.portents",
    list(danger, "portents", line),
    Boolean(danger.portents?.length || danger.doom) &&
      textField(t("gm.threat.doom"), ...bind(danger, "doom"), { maxlength: 200 }),
  );

/** @param {Draft[]} rows @param {string} field */
const filled = (rows, field) => rows.filter((row) => row[field].trim());

/** @param {Draft} danger */
function written({ portents = [], doom = "", ...danger }) {
  const kept = filled(portents, "text");
  return { ...danger, ...(kept.length > 0 && { portents: kept }), ...(doom.trim() && { doom }) };
}

/** @param {App} app @param {string} [id] @param {(id: string) => unknown} [done] @param {"dangers" | "questions"} [adding] */
export function openThreatForm(app, id, done, adding) {
  const { name = "", text = "", dangers = [], questions = [], cast: members = [] } = app.state.threats[id ?? ""] ?? {};
  const original = { name, text, dangers, questions, cast: members.filter((npc) => npc in app.state.npcs) };
  // It outlives a dialog that was closed by mistake, or by going on air.
  const unsaved = `unsaved threat ${JSON.stringify([app.campaign?.id, id, original])}`;
  /** @type {Draft & { name: string }} */
  const draft = local(unsaved, () => structuredClone(original));
  const threat = id ?? newId().slice(0, 12);
  if (adding && draft[adding].length < MOST_ROWS) draft[adding].push({ ...BLANK_ROWS[adding] });
  const long = { multiline: true, rows: 2, maxlength: 2000 };
  commandDialog(app, {
    title: id ? name : t("gm.threat.add"),
    action: t("gm.save"),
    wide: true,
    while: () => !id || app.state.threats[id],
    body: () => [
      nameField(draft),
      textField(t("gm.threat.text"), ...bind(draft, "text"), { multiline: true, rows: 3 }),
      list(draft, "dangers", (row, label, props) => [
        textField(label, ...bind(row, "name"), { ...props, maxlength: 80, required: Boolean(row.text) }),
        textField(t("gm.threat.impulse"), ...bind(row, "text"), long),
        portentFields(row),
      ]),
      list(draft, "questions", line),
      cast(app).length > 0 &&
        chips(t("gm.threat.cast"), asOptions(cast(app)), draft.cast, (npc) => (draft.cast = toggled(draft.cast, npc))),
    ],
    command() {
      if (!draft.name.trim()) return false;
      const changes = edited(
        { ...draft, dangers: filled(draft.dangers, "name").map(written), questions: filled(draft.questions, "text") },
        original,
      );
      return !Object.keys(changes).length || { type: id ? "threat.set" : "threat.create", threat, ...changes };
    },
    done: () => (forget(unsaved), done?.(threat)),
    cancelled: () => forget(unsaved),
  });
}
