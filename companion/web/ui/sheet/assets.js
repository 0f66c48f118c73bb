// What a character has besides numbers: bonuses, projects, vehicles, granted moves and advances.
/** @import { Vehicle } from "../../shared/types.js" */
/** @import { Child } from "../kit/view.js" */
/** @import { Sheet } from "./parts.js" */
import { signed, t } from "../../shared/i18n.js";
import {
  button,
  captioned,
  iconButton,
  named,
  optionList,
  section,
  segmented,
  stepper,
  textField,
  toggle,
} from "../kit/controls.js";
import { openDialog } from "../kit/dialogs.js";
import { h } from "../kit/view.js";
import { openMove } from "../moves/form.js";
import { inHand } from "./in-hand.js";
import { openEditor, sectionButton } from "./parts.js";

/** @type {Vehicle} */
const NO_VEHICLE = { name: "", power: 0, looks: 0, weakness: 0, armor: 0, driving: false };
const TRAITS = /** @type {const} */ (["power", "looks", "weakness"]);

/** @param {Child[]} rows */
const list = (rows) => h("div.card.rows", null, rows.length ? rows : h("p.muted", null, t("ui.none_yet")));

/** A dialog that adds a named thing. @template {{ name: string }} T @param {Sheet} sheet @param {string} type @param {T} draft @param {() => Child} fields */
function openAdding({ app, id }, type, draft, fields) {
  openDialog({
    title: t(`ui.sheet.${type}`),
    body: () => [
      textField(t("ui.title"), draft.name, (name) => (draft.name = name), { maxlength: 80, autofocus: true }),
      fields(),
    ],
    footer: () => button(t("ui.add"), null, { kind: "primary", submit: true, disabled: !draft.name.trim() }),
    submit: async (close) => (await app.send({ type, character: id, ...draft })) && close(),
  });
}

/** @param {Sheet} sheet */
export function bonuses(sheet) {
  const { app, id, mine } = sheet;
  const rows = inHand(app, id);
  function add() {
    const draft = { name: "", value: 1, lasts: "next" };
    const spans = ["next", "ongoing"].map((id) => ({ id, label: t(`ui.bonus.${id}`) }));
    openAdding(sheet, "bonus.grant", draft, () => [
      stepper(t("ui.modifier"), draft.value, (value) => (draft.value = value), { min: -99, max: 99, signed: true }),
      segmented("", spans, draft.lasts, (lasts) => (draft.lasts = lasts)),
    ]);
  }
  return (
    (mine || rows.length > 0) &&
    section(t("ui.sheet.bonuses"), list(rows), mine && sectionButton("ui.add", t("ui.sheet.bonuses"), add))
  );
}

/** @param {Sheet} sheet */
export function projects(sheet) {
  const { app, id, character, mine, saveNumber } = sheet;
  const move = app.pack.mechanisms.projects?.move;
  if (!move || !character.moves.includes(move)) return null;
  const rows = Object.entries(character.projects).map(([project, { name, result }]) =>
    h(
      "div.line",
      { key: project },
      captioned(name),
      result && h(`span.badge.tone-${result === "profit" ? "good" : "bad"}`, null, t(`ui.project.${result}`)),
      mine &&
        iconButton("trash", t("ui.remove", { name }), () =>
          app.send({ type: "project.remove", character: id, project }),
        ),
    ),
  );
  const operations = app.isGm
    ? stepper(t("ui.project.operations"), character.operations, saveNumber("operations"), { min: 0 })
    : h("div.line", null, captioned(t("ui.project.operations")), h("b.emblem", null, character.operations));
  function add() {
    const draft = { name: "", gained: false };
    openAdding(sheet, "project.add", draft, () =>
      toggle(t("ui.project.gained"), draft.gained, (gained) => (draft.gained = gained), t("ui.project.gained.hint")),
    );
  }
  return section(
    t("ui.sheet.projects"),
    list([operations, rows]),
    mine && sectionButton("ui.add", t("ui.sheet.projects"), add),
  );
}

/** @param {Sheet} sheet */
export function vehicle(sheet) {
  const { app, id, character, mine, save } = sheet;
  const move = app.pack.mechanisms.vehicles?.move;
  const car = character.vehicle;
  if (!move || !(car || character.moves.includes(move))) return null;
  const rows = car
    ? [
        h(
          "div.line",
          null,
          captioned(
            car.name || t("ui.sheet.vehicle"),
            [
              ...TRAITS.map((trait) => `${t(`ui.vehicle.${trait}`)} ${signed(car[trait])}`),
              `${t("ui.sheet.armor")} ${car.armor}`,
            ].join(" · "),
          ),
        ),
        mine && toggle(t("ui.vehicle.driving"), car.driving, (driving) => save({ vehicle: { driving } })),
      ]
    : [];
  function edit() {
    const draft = { ...(car ?? NO_VEHICLE) };
    const before = Object.values(draft);
    const edited = () => Object.entries(draft).filter(([, value], place) => value !== before[place]);
    openDialog({
      title: t("ui.sheet.vehicle"),
      body: () => [
        textField(t("ui.title"), draft.name, (name) => (draft.name = name), { maxlength: 200 }),
        TRAITS.map((trait) =>
          stepper(t(`ui.vehicle.${trait}`), draft[trait], (value) => (draft[trait] = value), {
            min: -9,
            max: 9,
            signed: true,
          }),
        ),
        stepper(t("ui.sheet.armor"), draft.armor, (armor) => (draft.armor = armor), { min: 0 }),
      ],
      while: () => app.state.characters[id],
      footer: () => button(t("ui.save"), null, { kind: "primary", submit: true }),
      submit: async (close) => (await save({ vehicle: Object.fromEntries(edited()) })) && close(),
    });
  }
  return section(t("ui.sheet.vehicle"), list(rows), mine && sectionButton("ui.edit", t("ui.sheet.vehicle"), edit));
}

/** @param {Sheet} sheet */
export function motorPool({ app, id, character, mine }) {
  const rows = character.motor_pool.map((vehicle) => {
    const name = app.pack.mechanisms.motor_pool?.vehicles[vehicle]?.name;
    const take = () => app.send({ type: "motor_pool.take", character: id, vehicle });
    return h(
      "div.line",
      { key: vehicle },
      captioned(name),
      mine && button(t("ui.vehicle.take"), take, { small: true, "aria-label": `${t("ui.vehicle.take")}: ${name}` }),
    );
  });
  return rows.length > 0 && section(t("ui.sheet.motor_pool"), list(rows));
}

/** @param {Sheet} sheet */
function moveFields({ app, character, saveNumber, flip }) {
  const grantable = named(app.pack.moves).filter(({ id }) => !app.pack.moves[id].basic);
  const holding = Object.entries(app.pack.moves).filter(
    ([id, move]) => character.hold[id] || (character.moves.includes(id) && move.lists[move.spend]),
  );
  return [
    grantable.length > 0 &&
      optionList(t("ui.sheet.granted"), grantable, character.granted, flip("moves", character.granted)),
    holding.length > 0 && h("p.label", null, t("ui.hold")),
    holding.map(([id, { name }]) => stepper(name, character.hold[id] ?? 0, saveNumber("hold", id), { min: 0 })),
  ];
}

/** Moves beyond the basic ones, and advances taken. @param {Sheet} sheet */
export function growth(sheet) {
  const { app, id, character, mine } = sheet;
  const own = character.moves.filter((move) => app.pack.moves[move]?.basic === false);
  const advances = Object.entries(character.advances).map(([key, words]) => h("p", { key }, app.say(words)));
  const rows = own.map((move) => {
    const { name } = app.pack.moves[move];
    return h(
      "div.line",
      { key: move },
      mine ? button(name, () => openMove(app, { character: id, move }), { kind: "quiet", class: "flush" }) : name,
    );
  });
  const edit = () => openEditor(sheet, t("ui.sheet.own_moves"), moveFields);
  return [
    (own.length > 0 || app.isGm) &&
      section(t("ui.sheet.own_moves"), list(rows), app.isGm && sectionButton("ui.edit", t("ui.sheet.own_moves"), edit)),
    advances.length > 0 && section(t("ui.sheet.advances"), list(advances)),
  ];
}
