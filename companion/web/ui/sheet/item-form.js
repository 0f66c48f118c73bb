// Adding an item, and changing what it is.
/** @import { Draft } from "../../hooks.js" */
/** @import { Sheet } from "./parts.js" */
import { newId } from "../../shared/connection.js";
import { t } from "../../shared/i18n.js";
import { bind, chips, edited, named, select, stepper, textField, toggle } from "../kit/fields.js";
import { fold, formDialog, h } from "../kit/index.js";
import { modifierFields } from "./modifiers.js";

const MOST_CHIPS = 16;
const RANGE = { min: 0, max: 9999 };
const BLANK = { name: "", notes: "", tags: [], count: 1, max_uses: 0, weight: 0, armor: 0, damage: "", modifies: {} };

/** @param {object} fields */
const present = (fields) => Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== null));

/** @param {App} app @param {string} gear @param {(gear: string) => void} pick */
function gearPicker(app, gear, pick) {
  const options = named(app.pack.gear);
  if (options.length <= MOST_CHIPS) return options.length > 0 && chips(t("ui.item.gear"), options, gear, pick);
  return select(t("ui.item.gear"), gear, [{ id: "", label: "…" }, ...options], pick);
}

/** @param {App} app @param {Draft} draft @param {string[]} skills */
function weaponFields(app, draft, skills) {
  const hint = t("ui.item.damage_hint");
  return [
    app.fromOne("harm")?.damageField?.(...bind(draft, "damage")) ??
      textField(t("log.damage"), ...bind(draft, "damage"), { maxlength: 80, autocapitalize: "off", hint }),
    app.fromAll("weaponFields", draft, skills),
    toggle(t("ui.harm.ap"), Boolean(draft.ap), (ap) => (draft.ap = ap)),
  ];
}

/** @param {Draft} draft @param {{ tags: string, weight: string }} texts */
function amountFields(draft, texts) {
  const weight = { inputmode: "decimal", pattern: "\\s*\\d{0,4}([.,]\\d+)?\\s*" };
  return [
    stepper(t("ui.item.count"), ...bind(draft, "count"), RANGE),
    stepper(t("ui.item.uses"), ...bind(draft, "max_uses"), { ...RANGE, hint: t("ui.item.uses_hint") }),
    textField(t("ui.item.weight"), ...bind(texts, "weight"), weight),
  ];
}

/** @param {Sheet} sheet @param {string} [item] */
export function openItemForm({ app, id, character }, item) {
  /** @type {Draft} */
  let original = { ...BLANK, ...character.items[item ?? ""] };
  const draft = structuredClone(original);
  const textsOf = () => ({ tags: String(draft.tags.join(", ")), weight: String(draft.weight || "") });
  let [texts, gear] = [textsOf(), ""];
  const fresh = newId().slice(0, 12);
  const skills = Object.keys(character.skills ?? {});
  const protects = () => original.armor || original.head_armor || original.extra_armor;
  const hasShields = original.extra_armor || Object.values(app.pack.gear).some((it) => it.extra_armor);

  function pick(/** @type {string} */ picked) {
    gear = picked === gear ? "" : picked;
    const { text = "", uses = 0, damage = "", ...listed } = present(app.pack.gear[gear] ?? {});
    original = { ...BLANK, ...listed, notes: text, max_uses: uses, damage: String(damage) };
    for (const key of Object.keys(draft)) delete draft[key];
    Object.assign(draft, structuredClone(original));
    texts = textsOf();
  }

  /** @param {string} name @param {unknown} used @param {() => Child} fields */
  const part = (name, used, fields) =>
    fold(`item:${item ?? fresh}:${gear}:${name}`, t(`ui.item.${name}`), fields, Boolean(used));
  formDialog(app, {
    title: item ? original.name : t("ui.item.new"),
    action: t(item ? "ui.save" : "ui.add"),
    body: () => [
      textField(t("ui.title"), ...bind(draft, "name"), { maxlength: 80, required: true }),
      !item && gearPicker(app, gear, pick),
      h(
        "div.rows",
        part("weapon", original.damage || original.attack, () => weaponFields(app, draft, skills)),
        (app.fromOne("harm") || protects()) &&
          part("armor", protects(), () => [
            stepper(t("ui.sheet.armor"), ...bind(draft, "armor"), RANGE),
            hasShields &&
              stepper(t("ui.item.extra_armor"), draft.extra_armor ?? 0, (it) => (draft.extra_armor = it), RANGE),
            app.fromAll("armorFields", draft),
          ]),
        part("amounts", original.max_uses || original.weight, () => amountFields(draft, texts)),
        part("modifies", Object.keys(original.modifies).length, () =>
          modifierFields(app, skills, ...bind(draft, "modifies")),
        ),
        part("notes", original.notes || original.tags.length, () => [
          textField(t("log.field.notes"), ...bind(draft, "notes"), { multiline: true, rows: 3, maxlength: 2000 }),
          textField(t("ui.item.tags"), ...bind(texts, "tags"), { hint: t("ui.item.tags_hint") }),
        ]),
      ),
    ],
    command() {
      if (!draft.name.trim()) return false;
      const tags = texts.tags.split(",").flatMap((tag) => tag.trim() || []);
      const changes = edited({ ...draft, tags, weight: Number(texts.weight.replace(",", ".")) || 0 }, original);
      if (!item) return { type: "item.add", character: id, item: fresh, gear: gear || undefined, ...changes };
      const notes_were = "notes" in changes ? original.notes : undefined;
      return !Object.keys(changes).length || { type: "item.set", character: id, item, notes_were, ...changes };
    },
  });
}
