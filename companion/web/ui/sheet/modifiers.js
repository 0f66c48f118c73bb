// What a condition or an item does to rolls: in words, and as fields.
/** @import { ById } from "../../shared/types.js" */
import { signed, t } from "../../shared/i18n.js";
import { chips, named, select, stepper } from "../kit/fields.js";
import { h, removeButton, smallButton } from "../kit/index.js";
import { skillName } from "../moves/terms.js";

/** @typedef {ById<string | number>} Modifies */

/** @param {App} app @param {string} key */
const subject = (app, key) =>
  key === "all" ? t("ui.modifies.all") : ((app.pack.moves[key] ?? app.pack.stats[key])?.name ?? skillName(app, key));

/** Such as "Cool −1". @param {App} app @param {Modifies | null | undefined} modifies */
export const modifiersInWords = (app, modifies) =>
  Object.entries(modifies ?? {})
    .map(
      ([key, by]) => `${subject(app, key)} ${typeof by === "number" ? signed(by) : (app.pack.edges[by]?.name ?? by)}`,
    )
    .join(", ");

/** @param {App} app @param {string[]} skills The sheet's own. @param {Modifies} modifies @param {(modifies: Modifies) => unknown} set */
export function modifierFields(app, skills, modifies, set, usual = 1) {
  const rows = Object.entries(modifies);
  const rolled = Object.keys(app.pack.moves).filter((id) => app.pack.moves[id].form.modifier);
  const keys = [...new Set(["all", ...Object.keys(app.pack.stats), ...skills, ...rolled, ...Object.keys(modifies)])];
  const free = keys.filter((key) => !(key in modifies));
  const edges = named(app.pack.edges);
  /** @param {number} place @param {[string, string | number][]} instead */
  const swap = (place, ...instead) =>
    set(Object.fromEntries(rows.flatMap((row, at) => (at === place ? instead : [row]))));
  return [
    rows.map(([key, by], place) => {
      const options = keys
        .filter((it) => it === key || free.includes(it))
        .map((id) => ({ id, label: subject(app, id) }));
      const which = select(t("ui.modifies.what"), key, options, (other) => swap(place, [other, by]));
      const range = { min: -20, max: 20, signed: true, bare: true };
      const amount = stepper(t("ui.modifier"), Number(by) || 0, (number) => swap(place, [key, number]), range);
      return [
        h(
          "div.row.ends",
          h("div.grow", which),
          amount,
          removeButton(subject(app, key), () => swap(place)),
        ),
        edges.length > 0 && chips("", edges, String(by), (edge) => swap(place, [key, edge === by ? usual : edge])),
      ];
    }),
    free.length > 0 &&
      h(
        "div.row",
        smallButton(t("ui.modifies.add"), () => set({ ...modifies, [free[0]]: usual }), { icon: "plus" }),
      ),
  ];
}
