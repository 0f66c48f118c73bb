// What surrounds a control: its label, its hint and its faults; and the dialog that picks from a list.
/** @import { Choice, Fault, Path, Spot } from "../types.js" */
import { t } from "../../../shared/i18n.js";
import { aside, button, captioned, h, icon, openDialog, smallButton } from "../../../ui/kit/index.js";
import { at, keyOf, put } from "../data.js";
import { reading } from "./formulas.js";
import { focusOn, placeName } from "./spots.js";

/** No form can mend these, since none has a field for them. */
const STRAYS = ["unknown_key", "comma", "two_effects", "effect", "want_effect", "not_in_pack", "want_map", "want_list"];
export const FEW = 12;
const MOST_LISTED = 100;
const SHORT = 14;

/** @param {Spot} spot */
export const idOf = ({ draft, path }) => encodeURIComponent(`${draft.lasting ? "game" : "move"}.${keyOf(path)}`);

/** A control's attributes for screen readers. @param {Spot} spot */
export function described(spot) {
  const faulty = spot.draft.faultsWithin(spot.path).length > 0;
  const about = [faulty && `${idOf(spot)}-faults`, spot.hint && `${idOf(spot)}-hint`].filter(Boolean).join(" ");
  return {
    id: idOf(spot),
    "aria-label": spot.label,
    "aria-invalid": faulty || null,
    "aria-describedby": about || null,
  };
}

/** Those at or within a spot that nothing inside it has shown, so call it after drawing that. @param {Spot} spot */
export function faults(spot) {
  const { draft, path } = spot;
  const own = draft.faultsWithin(path).filter((fault) => !draft.shown.has(fault));
  for (const fault of own) draft.shown.add(fault);
  /** A part that is added elsewhere leaves the GM where they are. @param {{ path: Path, value?: unknown }} mend */
  function follow({ path: target, value }) {
    if (value !== undefined) draft.edit(put(draft.work, target, value));
    focusOn(value === undefined ? target : path);
  }
  /** @param {Fault} fault */
  function line({ place, code, message, mend }) {
    const isStray = STRAYS.includes(code) && at(draft.work, place) !== undefined;
    const where = place.length > path.length + 1 && `${placeName(draft, place).split(" › ").at(-1)}: `;
    const remove = () => draft.edit(put(draft.work, place, undefined));
    return h(
      "p.row.wrap.fault",
      icon("warning"),
      h("span.grow", where, message),
      isStray && smallButton(t("games.take_out"), remove),
      mend && smallButton(mend.label, () => follow(mend)),
    );
  }
  return own.length > 0 && h("div.stack.tight.faults", { id: `${idOf(spot)}-faults` }, own.map(line));
}

/** @param {Spot} spot */
export const hint = (spot) => spot.hint && h("p.small.muted", { id: `${idOf(spot)}-hint` }, spot.hint);

/** @param {Spot} spot @param {Child} control @param {{ bare?: boolean, remove?: Child }} [options] */
export function framed(spot, control, { bare, remove } = {}) {
  const { form, label, path } = spot;
  const single = form.kind === "value";
  const isLongFormula = single && form.typed.includes("formula") && String(spot.value).length > SHORT;
  const short = single && !["text", "paragraph"].includes(form.typed[0]) && !isLongFormula;
  const heading = single ? h("label.label", { for: idOf(spot) }, label) : h("span.label", label);
  const props = { key: keyOf(path), "data-place": keyOf(path), class: short && "short" };
  return h(
    "div.field",
    single ? props : { ...props, role: "group", "aria-label": label },
    !bare && h("div.row.spread.field-head", heading, remove),
    single ? [control, reading(spot), !bare && hint(spot)] : [!bare && hint(spot), control],
    faults(spot),
  );
}

/** @param {string} label @param {() => unknown} onclick @param {object} [props] */
export const addButton = (label, onclick, props) =>
  smallButton(label, onclick, { kind: "quiet", icon: "plus", class: "add", ...props });

/**
 * With `picked`, it stays open to pick several.
 * @param {string} title @param {Choice[]} choices @param {(choice: Choice) => unknown} pick @param {() => unknown[]} [picked]
 */
export function choose(title, choices, pick, picked) {
  let search = "";
  const matching = () =>
    choices.filter(({ label, hint }) => `${label} ${hint ?? ""}`.toLowerCase().includes(search.trim().toLowerCase()));
  /** @param {Choice} choice @param {() => void} close */
  const take = (choice, close) => (picked || close(), pick(choice));
  /** @param {() => void} close */
  function body(close) {
    const rows = matching().map((choice) => {
      const pressed = picked?.().includes(choice.id);
      const props = { key: choice.id, "aria-pressed": picked ? pressed : null, onclick: () => take(choice, close) };
      return h(
        "button.choice",
        props,
        picked && h("span.tick", pressed && icon("check")),
        captioned(choice.label, choice.hint),
      );
    });
    const oninput = (/** @type {any} */ { target }) => (search = target.value);
    /** @param {KeyboardEvent} event */
    function onkeydown(event) {
      if (event.key !== "Enter") return;
      event.preventDefault();
      if (search && rows.length) take(matching()[0], close);
    }
    const props = { type: "search", autofocus: true, placeholder: t("games.search"), "aria-label": t("games.search") };
    return [
      choices.length > FEW && h("input.input", { ...props, value: search, oninput, onkeydown }),
      rows.length
        ? h("div.options.picker", rows.slice(0, MOST_LISTED))
        : aside(t(search ? "games.nothing_found" : "games.nothing_to_pick")),
      rows.length > MOST_LISTED && aside(t("games.search_for_more")),
    ];
  }
  openDialog({ title, body, footer: (close) => picked && button(t("games.done"), close, { kind: "primary" }) });
}
