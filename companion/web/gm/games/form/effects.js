// Effects, each as a sentence whose blanks are its controls.
/** @import { Drawing, Spot } from "../types.js" */
import { t } from "../../../shared/i18n.js";
import { h } from "../../../ui/kit/index.js";
import { at, keyOf } from "../data.js";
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
    blanks.map((blank) => blank && faults(blank)),
    shown.length > 0 &&
      h(
        "div.record",
        shown.map(({ spot, rare }) => field(spot, { rare })),
      ),
    faults(spot),
  );
}

/** @param {Spot} spot @param {Drawing} drawing */
export function effectList(spot, drawing) {
  const { forms, work } = spot.draft;
  function add() {
    const possible = Object.entries(forms.effects).filter(
      ([key]) => !forms.needs[key] || at(work.pack, ["mechanisms", forms.needs[key]]),
    );
    const choices = possible.map(([, id]) => ({ id, label: forms.records[id].label, hint: forms.records[id].hint }));
    choose(t("games.add_effect"), choices, ({ id }) =>
      append(spot, fresh(itemSpot(spot, itemsOf(spot).length), forms.records[id])),
    );
  }
  return [
    itemsOf(spot).map((_, index) => effect(itemSpot(spot, index), drawing)),
    addButton(t("games.add_effect"), add),
  ];
}
