// A condition: a map whose keys, and the values of each, depend on the game and the move.
/** @import { Choice, Drawing, Spot } from "../types.js" */
import { t } from "../../../shared/i18n.js";
import { h, iconButton } from "../../../ui/kit/index.js";
import { keysOf } from "../data.js";
import { addButton, choose, framed } from "./frame.js";
import { focusOn, inside, set } from "./spots.js";

/** @param {Spot} spot @param {Drawing} drawing */
export function when(spot, { control }) {
  const [known, keys] = [spot.draft.scope.when ?? [], keysOf(spot.value)];
  /** @param {string} key */
  function test(key) {
    const { label = key, hint, options } = known.find(({ id }) => id === key) ?? {};
    const typed = options ? [] : [key === "if" ? "formula" : "text"];
    const of = { kind: /** @type {const} */ ("value"), typed, options: options ?? [], among: [] };
    return inside(spot, key, { label, hint, add: t(options ? "games.pick" : "games.or"), form: { kind: "list", of } });
  }
  /** @param {Choice} choice */
  function add({ id, options }) {
    set(test(id), options ? [] : [""]);
    focusOn([...spot.path, id]);
  }
  const offer = () =>
    choose(
      spot.label,
      known.filter(({ id }) => !keys.includes(id)),
      add,
    );
  const tests = keys.map(test).map((inner) => {
    const drop = () => (set(inner, undefined), focusOn(spot.path));
    return framed(inner, control(inner), {
      remove: iconButton("close", t("ui.remove", { name: inner.label }), drop, { class: "slight" }),
    });
  });
  return h("div.stack.tight.nested", tests, addButton(t(keys.length ? "games.and_test" : "games.add_test"), offer));
}
