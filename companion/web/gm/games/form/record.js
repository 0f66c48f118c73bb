// A part's fields, and the control for each kind of form.
/** @import { Drawing, Field, Shape, Spot } from "../types.js" */
import { t } from "../../../shared/i18n.js";
import { captioned, h, iconButton, smallButton } from "../../../ui/kit/index.js";
import { keyOf } from "../data.js";
import { remove } from "./deleting.js";
import { effectList } from "./effects.js";
import { entries } from "./entries.js";
import { described, faults, framed, idOf } from "./frame.js";
import { items } from "./lists.js";
import { fieldsOf } from "./more.js";
import { rows } from "./rows.js";
import { focusOn, freshPart, set, shapeOf } from "./spots.js";
import { valueControl } from "./value.js";
import { when } from "./when.js";

/** @type {Record<string, (spot: Spot) => Child>} */
const CONTROLS = {
  value: valueControl,
  record: (spot) => record(spot),
  map: (spot) => entries(spot, drawing),
  list: (spot) => (spot.form.of.kind === "effect" ? effectList(spot, drawing) : items(spot, drawing)),
  when: (spot) => when(spot, drawing),
  rows,
};

/** @param {Spot} spot */
export const control = (spot) => CONTROLS[spot.form.kind](spot);

/** @type {Drawing} */
const drawing = { control, record, field };

/** A yes or no, or a part that a game may have. @param {Spot} spot */
function switched(spot) {
  const isPart = spot.form.kind === "record";
  const checked = Boolean(spot.value ?? spot.usual);
  function onchange() {
    if (!isPart) return set(spot, !checked);
    return checked ? remove(spot) : set(spot, freshPart(spot));
  }
  const about = spot.hint && h("span", { id: `${idOf(spot)}-hint` }, spot.hint);
  const input = h("input.switch", { type: "checkbox", role: "switch", ...described(spot), checked, onchange });
  return h(
    "div.stack.tight.switched",
    { key: keyOf(spot.path), "data-place": keyOf(spot.path) },
    h("label.line", input, captioned(spot.label, about)),
    isPart && checked && h("div.nested", { role: "group", "aria-label": spot.label }, record(spot)),
    faults(spot),
  );
}

/** One field, with its label. @param {Spot} spot @param {{ bare?: boolean, rare?: boolean }} [options] */
export function field(spot, { bare, rare } = {}) {
  if (spot.form.kind === "switch" || spot.form.kind === "record") return switched(spot);
  function drop() {
    spot.draft.unfolded.delete(keyOf(spot.path));
    if (spot.value !== undefined) set(spot, undefined);
    focusOn(spot.path);
  }
  const remove = rare && iconButton("close", t("ui.remove", { name: spot.label }), drop, { class: "slight" });
  return framed(spot, control(spot), { bare, remove });
}

/** `bare` is the key of a field that a heading has named already. @param {Spot} spot @param {{ elsewhere?: (field: Field) => unknown, bare?: string }} [options] @returns {Child} */
export function record(spot, { elsewhere = () => false, bare } = {}) {
  const shape = /** @type {Shape} */ (shapeOf(spot));
  // A table's headings are drawn above its rows.
  const hasRows = shape.fields.some(({ form }) => form.kind === "rows");
  const { shown, offer, title } = fieldsOf(spot, shape, (it) => elsewhere(it) || (hasRows && it.key === "columns"));
  const drawn = shown.map(({ key, spot: inner, rare }) => {
    const isEffects = key === "effects" && !rare && (bare || !inner.value?.length);
    return field(key === bare ? { ...inner, label: spot.label, hint: "" } : inner, {
      rare,
      bare: key === bare || Boolean(isEffects),
    });
  });
  const more =
    offer &&
    smallButton(t("games.more"), offer, { kind: "quiet", icon: "settings", class: "add more", "aria-label": title });
  return h("div.record", drawn, more);
}
