// What a sheet's sections are made of, and the fields that the form for a new character shares with them.
/** @import { Draft } from "../../hooks.js" */
/** @import { Command } from "../../shared/messages.js" */
/** @import { Character, Pack } from "../../shared/types.js" */
import { t } from "../../shared/i18n.js";
import { bind, fieldGroup, named, optionList, textField } from "../kit/fields.js";
import { aside, buttonFor, formDialog, h, icon, rowCard, section } from "../kit/index.js";
import { being, party, playing } from "../table/people.js";

/**
 * @typedef {{ add?: false | (() => unknown), edit?: false | (() => unknown) }} Actions
 * @typedef {(fields: Draft) => unknown} Save Takes fields of `character.set`.
 * @typedef {(field: string, name?: string) => (value: number, by?: number) => unknown} SaveNumber For a stepper.
 * @typedef {(field: string, list: string[]) => (name: string) => unknown} Flip For picking from a list.
 * @typedef {{ character: Draft, save: Save, saveNumber?: SaveNumber, flip?: Flip }} Editing A sheet, or a new one's draft.
 * @typedef {Pick<Pack, "tracks" | "fields" | "conditions">} Parts What the pack says that a sheet has.
 * @typedef {(fields: Draft) => Command} Making
 * @typedef {{ app: App, id: string, isNpc: boolean, isShared: boolean, character: Character, parts: Parts, mine: boolean, setting: Making, changing: Making, save: Save, saveNumber: SaveNumber, flip: Flip }} Sheet
 */

/** The colours that the server gives to new characters. */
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

/** The one that the server would give to a character made now. @param {App} app */
export function nextColour(app) {
  const uses = (/** @type {string} */ colour) => party(app).filter(([, it]) => it.colour === colour).length;
  return Object.values(COLOURS).sort((one, other) => uses(one) - uses(other))[0];
}

/** @param {App} app @param {string} id A character, a shared sheet or, for the GM, an NPC. @returns {Sheet} */
export function sheetOf(app, id) {
  const isShared = id in app.state.sheets;
  const isNpc = !isShared && !(id in app.state.characters);
  const send = (/** @type {string} */ type, fields = {}) =>
    app.send({ type, character: id, ...fields }, { again: true });
  /** @type {Making} */
  function setting(fields) {
    if (isShared) return { type: "sheet.set", sheet: id, ...fields };
    return isNpc ? { type: "npc.set", npc: id, ...fields } : { type: "character.set", character: id, ...fields };
  }
  /** @type {Making} */
  const changing = (fields) => ({
    type: "track.change",
    ...(isShared ? { sheet: id, character: playing(app) } : { character: id }),
    ...fields,
  });
  const save = (/** @type {Draft} */ fields) => app.send(setting(fields), { again: true });
  return {
    app,
    id,
    isNpc,
    isShared,
    character: being(app, id),
    parts: isShared ? { ...app.pack.sheets[id], fields: app.pack.sheet_fields[id] } : app.pack,
    mine: isShared || app.holds(id),
    setting,
    changing,
    save,
    saveNumber: (field, name) => (value, by) => {
      if (!by || isNpc) return save({ [field]: name ? { [name]: value } : value });
      if (isShared) return app.send(changing({ track: name, by }), { again: true });
      return send("character.step", { field, name, by });
    },
    flip: (field, list) => (name) => send("character.toggle", { field, name, on: !list.includes(name) }),
  };
}

/** A dialog whose every change is saved at once. @param {Sheet} sheet @param {string} title @param {(sheet: Sheet) => Child} fields */
export function openEditor({ app, id }, title, fields) {
  const body = () => fields(sheetOf(app, id));
  formDialog(app, { title, action: t("ui.done"), while: () => being(app, id)?.items, body, command: () => true });
}

/** A dialog that adds a named thing. @param {Sheet} sheet @param {string} type @param {{ name: string }} draft @param {() => Child} fields */
export function openAdding({ app, id }, type, draft, fields) {
  formDialog(app, {
    title: t(`ui.sheet.${type}`),
    action: t("ui.add"),
    body: () => [textField(t("ui.title"), ...bind(draft, "name"), { maxlength: 80, autofocus: true }), fields()],
    command: () => Boolean(draft.name.trim()) && { type, character: id, ...draft },
  });
}

/** A section, with a small button at its head for each action. @param {string} title @param {Child} body @param {Actions} actions */
export function sheetSection(title, body, actions) {
  const buttons = Object.entries(actions).map(
    ([name, run]) =>
      run && buttonFor(title, t(`ui.${name}`), run, { kind: "quiet", icon: name === "add" ? "plus" : "edit" }),
  );
  return section(title, body, buttons);
}

/** A section of rows, which says so if it has none. @param {string} title @param {Child[]} rows @param {Actions} [actions] */
export const listSection = (title, rows, actions = {}) =>
  sheetSection(title, rowCard(rows.length ? rows : h("p.muted", t("ui.none_yet"))), actions);

/** @param {string} colour @param {Save} save */
export function colourField(colour, save) {
  const swatches = Object.entries(COLOURS).map(([name, value]) =>
    h(
      "button.swatch",
      {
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
  return fieldGroup(t("ui.colour"), h("div.swatches", swatches, own));
}

/** @param {App} app @param {string | undefined} playbook @param {Save} save */
export function playbookField({ pack }, playbook, save) {
  const options = named(pack.playbooks);
  if (!options.length) return null;
  return [
    optionList(t("ui.sheet.playbook"), options, playbook, (pick) => save({ playbook: pick === playbook ? "" : pick })),
    playbook && aside(pack.playbooks[playbook]?.text),
  ];
}
