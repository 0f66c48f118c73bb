// A condition: a map whose keys, and the values of each, depend on the game and the move.
/** @import { Choice, Drawing, Spot, ValueForm } from "../types.js" */
import { t } from "../../../shared/i18n.js";
import { h, iconButton } from "../../../ui/kit/index.js";
import { keysOf } from "../data.js";
import { addButton, choose, framed } from "./frame.js";
import { focusOn, inside, set } from "./spots.js";

/** @type {ValueForm} */
const TYPED = { kind: "value", typed: ["text"], options: [], among: [] };

/** @param {Spot} spot @param {Drawing} drawing */
export function when(spot, { control }) {
  const [known, keys] = [spot.draft.scope.when ?? [], keysOf(spot.value)];
  /** @param {string} key */
  function test(key) {
    const { label = key, hint, form: of = TYPED } = known.find(({ id }) => id === key) ?? {};
    return inside(spot, key, {
      label,
      hint,
      add: t(of.typed.length ? "games.or" : "games.pick"),
      form: { kind: "list", of },
    });
  }
  /** @param {Choice} choice */
  function add({ id, form }) {
    set(test(id), form?.typed.length ? [""] : []);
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
