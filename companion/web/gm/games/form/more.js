// Fields that are rarely needed wait under "More" until they are asked for, or hold something.
/** @import { Field, Shape, Spot } from "../types.js" */
import { t } from "../../../shared/i18n.js";
import { isEmpty, keyOf } from "../data.js";
import { choose } from "./frame.js";
import { fieldSpot, focusOn, freshPart, set } from "./spots.js";

/**
 * The fields to draw, and the button that offers the others.
 * @param {Spot} spot @param {Shape} shape @param {(field: Field) => unknown} elsewhere
 */
export function fieldsOf(spot, shape, elsewhere) {
  const [{ draft, path }, { upfront }] = [spot, shape];
  const unused = (path.length === 3 && path[1] === "moves" && draft.scope.unused) || [];
  const all = shape.fields.filter((it) => !elsewhere(it)).map((it) => ({ key: it.key, spot: fieldSpot(spot, it) }));
  const isShown = (/** @type {(typeof all)[0]} */ { key, spot }) =>
    (spot.value !== undefined && !(spot.lapses && isEmpty(spot.value))) ||
    draft.faultsWithin(spot.path).length > 0 ||
    (!unused.includes(key) && (upfront.includes(key) || draft.unfolded.has(keyOf(spot.path))));
  const rest = all.filter((it) => !isShown(it) && !unused.includes(it.key));
  /** @param {{ id: string }} choice */
  function unfold({ id }) {
    const [{ spot: wanted }] = rest.filter(({ key }) => key === id);
    draft.unfolded.add(keyOf(wanted.path));
    if (wanted.form.kind === "switch") set(wanted, !wanted.usual);
    else if (wanted.form.kind !== "value" && !wanted.lapses) set(wanted, freshPart(wanted));
    focusOn(wanted.path);
  }
  const title = t("games.more_of", { name: spot.label });
  const offer = () =>
    choose(
      title,
      rest.map(({ key, spot: { label, hint } }) => ({ id: key, label, hint })),
      unfold,
    );
  return {
    shown: all.filter(isShown).map((it) => ({ ...it, rare: !upfront.includes(it.key) })),
    offer: rest.length > 0 && offer,
    title,
  };
}
