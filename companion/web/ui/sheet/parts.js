// Fields that the sheet and the form for a new character share. Each reports a change as fields of `character.set`.
/** @import { ById, Character } from "../../shared/types.js" */
/** @import { App } from "../app.js" */
/** @import { Child } from "../kit/view.js" */
import { t } from "../../shared/i18n.js";
import { button, chips, named, optionList, select, stepper, toggled } from "../kit/controls.js";
import { openDialog } from "../kit/dialogs.js";
import { icon } from "../kit/icons.js";
import { h } from "../kit/view.js";

/**
 * @typedef {(fields: ById<any>) => unknown} Save
 * @typedef {(field: string, name?: string) => (value: number, by?: number) => unknown} SaveNumber For a stepper.
 * @typedef {(field: string, list: string[]) => (name: string) => unknown} Flip For picking from a list.
 * @typedef {{ app: App, id: string, character: Character, mine: boolean, save: Save, saveNumber: SaveNumber, flip: Flip }} Sheet
 */

/** Those that the table hands out by itself. */
export const COLOURS = {
  orange: "#f2a33c",
  blue: "#56b4e9",
  pink: "#e86fa4",
  green: "#3ecf9a",
  violet: "#b18cff",
  yellow: "#f0e442",
  red: "#ff7a59",
  grey: "#9fb3c8",
};

/** @param {App} app @param {string} id @returns {Sheet} */
export function sheetOf(app, id) {
  const send = (/** @type {string} */ type, fields = {}) =>
    app.send({ type, character: id, ...fields }, { again: true });
  return {
    app,
    id,
    character: app.state.characters[id],
    mine: app.holds(id),
    save: (fields) => send("character.set", fields),
    saveNumber: (field, name) => (value, by) =>
      by
        ? send("character.step", { field, name, by })
        : send("character.set", { [field]: name ? { [name]: value } : value }),
    flip: (field, list) => (name) => send("character.toggle", { field, name, on: !list.includes(name) }),
  };
}

/** A dialog whose every change is saved at once. @param {Sheet} sheet @param {string} title @param {(sheet: Sheet) => Child} body */
export function openEditor({ app, id }, title, body) {
  openDialog({
    title,
    while: () => app.state.characters[id],
    body: () => body(sheetOf(app, id)),
    footer: () => button(t("ui.done"), null, { kind: "primary", submit: true }),
    submit: (close) => close(),
  });
}

/** The small button at the head of a section. @param {string} key @param {string} subject @param {() => unknown} run */
export const sectionButton = (key, subject, run) =>
  button(t(key), run, {
    kind: "quiet",
    small: true,
    icon: key === "ui.add" ? "plus" : "edit",
    "aria-label": `${t(key)}: ${subject}`,
  });

/** @param {string} colour @param {Save} save */
export function colourField(colour, save) {
  const swatches = Object.entries(COLOURS).map(([name, value]) =>
    h(
      "button.swatch",
      {
        type: "button",
        style: { background: value },
        "aria-label": t(`ui.colour.${name}`),
        "aria-pressed": value === colour,
        onclick: () => save({ colour: value }),
      },
      value === colour && icon("check"),
    ),
  );
  const own = h("input.swatch", {
    type: "color",
    value: colour,
    "aria-label": t("ui.colour.own"),
    onchange: ({ target }) => save({ colour: target.value }),
  });
  return h(
    "div.field",
    { role: "group", "aria-label": t("ui.colour") },
    h("span.label", null, t("ui.colour")),
    h("div.swatches", null, swatches, own),
  );
}

/** @param {App} app @param {string | undefined} playbook @param {Save} save */
export function playbookField({ pack }, playbook, save) {
  const options = named(pack.playbooks);
  if (!options.length) return null;
  return [
    optionList(t("ui.sheet.playbook"), options, playbook, (pick) => save({ playbook: pick === playbook ? "" : pick })),
    playbook && h("p.small.muted", null, pack.playbooks[playbook]?.text),
  ];
}

/** @param {App} app @param {string[]} styles @param {Save} save */
export function styleFields({ pack }, styles, save) {
  const { awards } = pack.mechanisms;
  if (!awards) return null;
  const names = pack.tables[awards.table].columns.slice(2);
  const options = [{ id: "", label: "–" }, ...awards.styles.map((id, place) => ({ id, label: names[place] ?? id }))];
  return ["primary", "secondary"].map((rank, place) => {
    const pick = (/** @type {string} */ style) =>
      save({ styles: [...new Set(Object.assign([...styles], { [place]: style }))].filter(Boolean) });
    return select(t(`ui.sheet.style.${rank}`), styles[place], options, pick);
  });
}

/** @param {App} app @param {Pick<Character, "stats" | "highlights">} character @param {Pick<Sheet, "save"> & Partial<Sheet>} sheet */
export function statFields({ pack }, { stats, highlights }, { save, saveNumber, flip }) {
  const most = pack.mechanisms.experience?.highlights ?? 0;
  const rows = Object.entries(pack.stats).map(([id, { name, min, max }]) =>
    stepper(name, stats[id] ?? 0, saveNumber?.("stats", id) ?? ((value) => save({ stats: { [id]: value } })), {
      min,
      max,
      signed: min < 0,
    }),
  );
  const pick = flip?.("highlights", highlights) ?? ((id) => save({ highlights: toggled(highlights, id, most) }));
  return [
    h("div.stack.tight", null, rows),
    most > 0 && chips(t("ui.sheet.highlights", { most }), named(pack.stats), highlights, pick),
  ];
}
