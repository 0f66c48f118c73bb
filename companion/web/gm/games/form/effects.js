// Effects, each as a sentence whose blanks are its controls.
/** @import { Drawing, Shape, Spot } from "../types.js" */
import { t } from "../../../shared/i18n.js";
import { h } from "../../../ui/kit/index.js";
import { at, keyOf } from "../data.js";
import { reading } from "./formulas.js";
import { addButton, choose, faults } from "./frame.js";
import { append, itemMenu, itemsOf } from "./lists.js";
import { fieldsOf } from "./more.js";
import { fieldSpot, fresh, itemSpot, shapeOf } from "./spots.js";
import { valueControl } from "./value.js";

/** @param {Spot} spot @param {Drawing} drawing */
function effect(spot, { field }) {
  const shape = shapeOf(spot);
  const props = { key: spot.path.at(-1), "data-place": keyOf(spot.path), role: "group", "aria-label": spot.label };
  if (!shape)
    return h(
      "div.stack.tight.effect",
      props,
      h("div.row", h("code.grow", JSON.stringify(spot.value)), itemMenu(spot)),
      faults(spot),
    );
  const parts = shape.sentence.split(/\{(\w+)\}/);
  const blanks = parts.map((key, index) => {
    const found = index % 2 && shape.fields.find((it) => it.key === key);
    return found ? { ...fieldSpot(spot, found), hint: "" } : null;
  });
  const sentence = parts.map((words, index) => {
    const blank = blanks[index];
    if (!blank) return words.trim() && h("span", words.trim());
    return h(
      "span.blank-of",
      { "data-place": keyOf(blank.path), class: blank.form.typed.includes("text") && "grow" },
      valueControl(blank),
    );
  });
  const inSentence = (/** @type {{ key: string }} */ { key }) => blanks.some((it) => it?.path.at(-1) === key);
  const { shown, offer } = fieldsOf(spot, shape, inSentence);
  const more = offer && { label: t("games.more"), icon: "settings", run: offer };
  return h(
    "div.stack.tight.effect",
    props,
    h("div.row", h("div.row.wrap.grow.sentence", sentence), itemMenu(spot, [more])),
    blanks.map((blank) => blank && [reading(blank), faults(blank)]),
    shown.length > 0 &&
      h(
        "div.record",
        shown.map(({ spot, rare }) => field(spot, { rare })),
      ),
    faults(spot),
  );
}

/** Where there is no target, it starts on the character. @param {Spot} list @param {Shape} shape */
function freshEffect(list, shape) {
  const made = fresh(itemSpot(list, itemsOf(list).length), shape);
  const aim = shape.fields.find(({ usual }) => usual === "target");
  return aim && !at(list.draft.work, [...list.path.slice(0, 3), "target"]) ? { ...made, [aim.key]: "self" } : made;
}

/** @param {Spot} spot @param {Drawing} drawing */
export function effectList(spot, drawing) {
  const { forms, work } = spot.draft;
  function add() {
    const possible = forms.offered
      .filter((key) => !forms.needs[key] || at(work.pack, ["mechanisms", forms.needs[key]]))
      .map((key) => forms.effects[key]);
    const choices = possible.map((id) => ({ id, label: forms.records[id].label, hint: forms.records[id].hint }));
    choose(t("games.add_effect"), choices, ({ id }) => append(spot, freshEffect(spot, forms.records[id])));
  }
  return [
    itemsOf(spot).map((_, index) => effect(itemSpot(spot, index), drawing)),
    addButton(t("games.add_effect"), add),
  ];
}
