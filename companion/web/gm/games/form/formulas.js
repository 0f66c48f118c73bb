// A formula reads a part by its id, which a GM never sees elsewhere and a rename leaves alone.
/** @import { Choice, Spot } from "../types.js" */
import { t } from "../../../shared/i18n.js";
import { h, smallButton } from "../../../ui/kit/index.js";
import { set } from "./spots.js";

const NAME = /@[\p{L}\d_]+(?:\.[\p{L}\d_]+)*/gu;

/** A part is not worked out from itself. @param {Spot} spot @returns {Choice[]} */
export function namesFor({ draft, form, path }) {
  const isOwn = (/** @type {Choice} */ { id }) => path.length === 4 && `${id}.`.startsWith(`@${path[2]}.`);
  return form.typed.includes("formula") ? (draft.scope.names ?? []).filter((name) => !isOwn(name)) : [];
}

/** Joined to what is there. @param {string} text @param {string} name @param {number} caret */
export function inserted(text, name, caret) {
  const before = text.slice(0, caret).replace(/[\p{L}\d)]\s*$/u, (last) => `${last.trim()} + `);
  return before + name + text.slice(caret).replace(/^\s*([\d@(])/, " + $1");
}

/** "4 + Sea legs" becomes "4 + @sea_legs". @param {string} text @param {Choice[]} names */
function withIds(text, names) {
  const ids = new Map(names.flatMap(({ id, label }) => [id.slice(1), label].map((it) => [it.toLowerCase(), id])));
  const words = /@?\p{L}[\p{L}\d_.]*(?: +\p{L}[\p{L}\d_]*)*/gu;
  return text.replace(words, (found) => ids.get(found.replace("@", "").toLowerCase()) ?? found);
}

/** Below a formula: how it reads in the game's words, or what a faulty one probably means. @param {Spot} spot */
export function reading(spot) {
  const names = spot.form.kind === "value" ? namesFor(spot) : [];
  if (typeof spot.value !== "string" || !names.length) return null;
  if (spot.draft.faultsWithin(spot.path).length) {
    const meant = withIds(spot.value, names);
    const label = t("games.mend.set", { value: meant });
    return meant !== spot.value && smallButton(label, () => set(spot, meant), { class: "add" });
  }
  const read = spot.value.replace(NAME, (name) => names.find(({ id }) => id === name)?.label ?? name);
  return read !== spot.value && h("p.small.toned.tone-accent", `= ${read}`);
}
