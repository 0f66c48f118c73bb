// The game's texts in other languages, each under its original.
/** @import { Draft } from "./draft.js" */
import { LANGUAGES, language, t } from "../../shared/i18n.js";
import { aside, chips, confirmDialog, h, local, smallButton, textField, toggle } from "../../ui/kit/index.js";
import { at, keyOf, keysOf, put } from "./data.js";
import { addButton, choose, described, faults } from "./form/frame.js";
import { placeName } from "./form/spots.js";
import { growing } from "./form/value.js";

const PAGE = 40;
/** Those that the interface has come first. A file may have any other. */
const OFFERED = [...Object.keys(LANGUAGES), ..."cs da el es fi fr hu it ja ko nl no pt ro sk sv tr uk zh".split(" ")];

/** @param {string} code */
const nameOf = (code) =>
  (/^[a-z]{2,3}$/.test(code) && new Intl.DisplayNames(language(), { type: "language" }).of(code)) || code;

/** @param {Draft} draft @param {string} code */
function texts(draft, code) {
  const memory = local(`translating ${draft.id} ${code}`, () => ({
    search: "",
    most: PAGE,
    only: /** @type {Set<string> | null} */ (null),
  }));
  const { texts: originals = {}, inherited = {} } = draft.scope;
  const path = ["lang", code];
  const own = at(draft.work, [...path, "texts"]) ?? {};
  // A cell such as "4-6" needs no translation.
  const keys = Object.keys(originals).filter((key) => /\p{L}/u.test(originals[key]) || own[key]);
  const missing = keys.filter((key) => !own[key] && !inherited[code]?.[key]);
  const search = memory.search.trim().toLowerCase();
  const isWanted = (/** @type {string} */ key) => `${originals[key]} ${own[key] ?? ""}`.toLowerCase().includes(search);
  const matching = keys.filter((key) => (!memory.only || memory.only.has(key)) && isWanted(key));
  /** @param {string} key */
  function row(key) {
    const spot = {
      draft,
      path: [...path, "texts", key],
      form: {},
      value: own[key],
      label: originals[key].slice(0, 200),
    };
    const oninput = (/** @type {any} */ { target }) =>
      draft.edit(put(draft.work, spot.path, target.value || undefined), key);
    return h(
      "div.stack.tight",
      { key, "data-place": keyOf(spot.path) },
      aside(placeName(draft, ["pack", ...key.split(".")])),
      h("p.original", { lang: draft.work.pack.language }, originals[key]),
      growing({ ...described(spot), lang: code, value: own[key] ?? "", placeholder: inherited[code]?.[key], oninput }),
      faults(spot),
    );
  }
  async function remove() {
    const question = {
      title: t("games.delete_title", { name: nameOf(code) }),
      action: t("games.delete"),
      danger: true,
    };
    if (await confirmDialog(question)) draft.edit(put(draft.work, path, undefined));
  }
  const marked = [...path, "machine_written"];
  const rows = matching.slice(0, memory.most).map(row);
  return [
    faults({ draft, path, form: {}, value: own, label: code }),
    aside(t("games.translated", { done: keys.length - missing.length, all: keys.length })),
    toggle(t("games.only_missing"), Boolean(memory.only), (on) => (memory.only = on ? new Set(missing) : null)),
    toggle(t("games.machine_written"), at(draft.work, marked), (on) => draft.edit(put(draft.work, marked, on))),
    textField(t("games.search"), memory.search, (typed) => (memory.search = typed), { type: "search" }),
    h("div.rows", rows),
    matching.length > memory.most &&
      smallButton(t("games.show_more", { number: matching.length - memory.most }), () => (memory.most += PAGE)),
    h("div.row", smallButton(t("games.delete_translation"), remove, { kind: "danger" })),
  ];
}

/** @param {Draft} draft */
export function translations(draft) {
  const codes = keysOf(draft.work.lang);
  const code = codes.includes(draft.focus[1]) ? draft.focus[1] : "";
  const unused = OFFERED.filter((it) => !codes.includes(it) && it !== (draft.work.pack.language ?? "en"));
  const options = (/** @type {string[]} */ some) => some.map((id) => ({ id, label: nameOf(id) }));
  function add() {
    choose(t("games.add_language"), options(unused), ({ id }) => {
      draft.edit(put(draft.work, ["lang", id], { machine_written: false, texts: {} }));
      draft.look(["lang", id]);
    });
  }
  return [
    h(
      "div.row.wrap",
      chips("", options(codes), code, (id) => draft.look(["lang", id])),
      addButton(t("games.add_language"), add),
    ),
    code && texts(draft, code),
  ];
}
