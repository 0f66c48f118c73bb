// Places in a draft: going into one, changing it, and what may be put there.
/** @import { Draft } from "../draft.js" */
/** @import { Choice, Field, Form, Path, Shape, Spot, ValueForm } from "../types.js" */
import { LANGUAGES, t } from "../../../shared/i18n.js";
import { at, clipped, entriesOf, isEmpty, isMap, keyOf, put } from "../data.js";

/** @param {Draft} draft @returns {Spot} */
export const packSpot = (draft) => ({
  draft,
  path: ["pack"],
  form: { kind: "record", of: "Pack" },
  value: draft.work.pack,
  label: t("games.basics"),
});

/** @param {Spot} parent @param {string | number} step @param {Partial<Spot> & { form: Form }} about @returns {Spot} */
export const inside = (parent, step, about) => ({
  label: parent.label,
  required: true,
  ...about,
  draft: parent.draft,
  parent,
  path: [...parent.path, step],
  value: at(parent.value, [step]),
});

/** A list that is absent by default means something even when it is empty. @param {Spot} record @param {Field} field */
export function fieldSpot(record, field) {
  const { kind } = field.form;
  const holds = ["map", "when", "rows"].includes(kind) || (kind === "list" && field.usual !== null);
  return inside(record, field.key, { ...field, lapses: !field.required && (holds || field.key === "mechanisms") });
}

/** The kind of an effect is told by its keys. @param {Spot} spot @returns {Shape | undefined} */
export function shapeOf({ draft: { forms }, form, value }) {
  if (form.kind === "record") return forms.records[form.of];
  const found = form.kind === "effect" && Object.entries(forms.effects).find(([key]) => at(value, [key]) !== undefined);
  return found ? forms.records[found[1]] : undefined;
}

/** The draft's work with a new value there. @param {Spot} spot @param {unknown} value @returns {any} */
export function withValue(spot, value, work = spot.draft.work) {
  const { draft, parent, path } = spot;
  const isUsual = !spot.required && value === spot.usual && at(draft.saved, path) !== value;
  const changed = put(work, path, isUsual || (spot.lapses && isEmpty(value)) ? undefined : value);
  return parent?.lapses && isEmpty(at(changed, parent.path)) ? withValue(parent, undefined, changed) : changed;
}

/** @param {Spot} spot @param {unknown} value */
export const set = (spot, value) => spot.draft.edit(withValue(spot, value));

/** What an entry is called. @param {unknown} entry @param {string} id */
export function titleOf(entry, id) {
  const title = isMap(entry) ? entry.name || entry.text : entry;
  return typeof title === "string" && title.trim() ? clipped(title, 80) : id;
}

/** The entries that one of a form's `among` leads to: see `Among` in core/model.py. @param {Spot} spot @param {string} among @returns {Choice[]} */
function found(spot, among) {
  const { draft, path } = spot;
  if (among === "@outcomes") return draft.scope.outcomes ?? [];
  let holder = spot.parent;
  while (holder?.parent && !shapeOf(holder)) holder = holder.parent;
  const steps = among.split(".");
  /** @type {Path[]} */
  let paths = [steps[0] ? ["pack"] : (holder?.path ?? [])];
  for (const step of [...steps.filter(Boolean), "*"]) {
    const own =
      step === "~" ? path[1] === steps[0] && path[2] : step[0] === "$" ? holder?.value?.[step.slice(1)] : step;
    paths = paths.flatMap((outer) =>
      step === "*" ? entriesOf(at(draft.work, outer)).map(([key]) => [...outer, key]) : [[...outer, own]],
    );
  }
  const choices = paths.map((path) => {
    const id = String(path.at(-1));
    const label = titleOf(at(draft.work, path), id);
    if (steps[0] !== "sheets") return { id, label, path };
    return { id: `${path[2]}.${id}`, label: `${titleOf(at(draft.work, path.slice(0, 3)), id)}: ${label}`, path };
  });
  return draft.isCovered() ? choices.filter(({ path }) => !at(draft.work, [...path, "gm"])) : choices;
}

/** @param {Spot} spot @param {ValueForm} [form] @returns {Choice[]} */
export function choicesOf(spot, form = spot.form) {
  if (keyOf(spot.path) === "pack.language") return entriesOf(LANGUAGES).map(([id, label]) => ({ id, label }));
  // Where stats and moves are offered together, each says which it is.
  const sections = spot.draft.forms.records.Pack.fields.filter(({ key }) => form.among.includes(key));
  const hint = (/** @type {string} */ among) =>
    (sections.length > 1 && sections.find(({ key }) => key === among)?.label) || "";
  const own = form.among.flatMap((among) => found(spot, among).map((choice) => ({ hint: hint(among), ...choice })));
  const fitting = own.filter(({ path = [] }) => !form.having || at(spot.draft.work, [...path, form.having]));
  const all = [...fitting, ...form.options];
  const firsts = new Map([...all].reverse().map((choice) => [choice.id, choice]));
  return all.filter((choice) => firsts.get(choice.id) === choice);
}

/** A part of a shared sheet may be named without its sheet. @param {Choice[]} choices @param {unknown} id */
export const chosen = (choices, id) =>
  choices.find((it) => String(it.id) === String(id)) ?? choices.find((it) => String(it.id).endsWith(`.${id}`));

/** What a new one starts as: only what it must have. @param {Spot} spot @param {Shape} [shape] @returns {any} */
export function fresh(spot, shape = shapeOf(spot)) {
  const { form } = spot;
  if (shape) {
    const required = shape.fields.filter((field) => field.required);
    return Object.fromEntries(required.map((field) => [field.key, fresh(fieldSpot(spot, field))]));
  }
  if (form.kind !== "value") return ["list", "rows"].includes(form.kind) ? [] : {};
  if (form.typed.includes("number")) return 1;
  if (form.typed.includes("dice")) return "1d6";
  return form.typed.includes("text") ? "" : (choicesOf(spot)[0]?.id ?? "");
}

/** A part that is switched on goes by its label until it is given another name. @param {Spot} spot */
export function freshPart(spot) {
  const part = fresh(spot);
  return part.name === "" ? { ...part, name: spot.label } : part;
}

/** The spots on the way to a place, as far as forms lead. @param {Draft} draft @param {Path} path */
export function spotsTo(draft, path) {
  const spots = [packSpot(draft)];
  for (const step of path.slice(1)) {
    const outer = spots[spots.length - 1];
    const field = shapeOf(outer)?.fields.find(({ key }) => key === step);
    if (field) spots.push(fieldSpot(outer, field));
    else if (outer.form.kind === "map") spots.push(entrySpot(outer, String(step)));
    else if (outer.form.kind === "list") spots.push(itemSpot(outer, Number(step)));
    else break;
  }
  return spots;
}

/** @param {Spot} map @param {string} id @param {Choice[]} [keys] @returns {Spot} */
export function entrySpot(map, id, keys = choicesOf(map, map.form.key)) {
  const own = map.form.key.typed.includes("id") && titleOf(at(map.value, [id]), "");
  return inside(map, id, { form: map.form.of, label: own || (chosen(keys, id)?.label ?? id) });
}

/** @param {Spot} list @param {number} index @returns {Spot} */
export function itemSpot(list, index) {
  const spot = inside(list, index, { form: list.form.of });
  const own = spot.form.kind === "effect" ? shapeOf(spot)?.label : isMap(spot.value) && titleOf(spot.value, "");
  return { ...spot, label: own || `${list.label} ${index + 1}` };
}

/** A place in a GM's words: "Moves › Dive › Weak hit". @param {Draft} draft @param {Path} path */
export function placeName(draft, path) {
  if (path[0] === "lang") return [t("games.translations"), ...path.slice(1, 2)].join(" › ");
  const spots = spotsTo(draft, path);
  const telling = spots.filter(
    ({ form }, depth) => depth === 1 || depth === spots.length - 1 || (depth && !form.of?.kind),
  );
  return telling.map(({ label }) => label).join(" › ");
}

/** Puts the keyboard on the control nearest to a place, once that is drawn. @param {Path} path */
export function focusOn(path, selecting = false) {
  setTimeout(() => {
    const within = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
    const boxes = [...within.querySelectorAll("[data-place]")];
    const box = path
      .map((_, depth) => keyOf(path.slice(0, path.length - depth)))
      .map((key) => boxes.find((it) => it.getAttribute("data-place") === key))
      .find(Boolean);
    const control = box?.querySelector("input, textarea, select") ?? box?.querySelector("button");
    if (control instanceof HTMLElement) control.focus();
    if (selecting && control instanceof HTMLInputElement) control.select();
    control?.scrollIntoView({ block: "nearest" });
  });
}

/** Opens all that holds a place, and goes there. @param {Draft} draft @param {Path} path */
export function reveal(draft, path) {
  const section = spotsTo(draft, path.slice(0, 2))[1];
  const depth = path[0] === "lang" ? 2 : !section || !isSection(section) ? 1 : section.form.kind === "list" ? 2 : 3;
  draft.look(path.slice(0, depth).map(String));
  path.forEach((_, depth) => draft.unfolded.add(keyOf(path.slice(0, depth + 1))));
  focusOn(path);
}

/** Whether a key of the pack has a page of its own. @param {{ form: any }} field */
export const isSection = ({ form }) => ["map", "record"].includes(form.kind) || form.of?.kind === "effect";
