// What a player picks in a playbook.
/** @import { StartingChoice, StartingOption } from "../../shared/types.js" */
/** @import { Sheet } from "./parts.js" */
import { dotted, t } from "../../shared/i18n.js";
import { chips, named, optionList, toggled } from "../kit/fields.js";
import { aside, captioned, h } from "../kit/index.js";
import { listSection, openEditor } from "./parts.js";

/** Such as "Tar ×2, Pole". @param {App} app @param {Record<string, number>} gear */
export const gearInWords = (app, gear) =>
  Object.entries(gear)
    .map(([id, count]) => app.pack.gear[id].name + (count > 1 ? ` ×${count}` : ""))
    .join(", ");

/** Its text, or else what it gives that its name does not say. @param {App} app @param {StartingOption} option */
function about(app, { name, text, moves, gear }) {
  const gives = [...moves.map((id) => app.pack.moves[id].name), gearInWords(app, gear)];
  return text || dotted(...gives.filter((it) => it.toLowerCase() !== name.toLowerCase()));
}

/** @param {App} app @param {StartingChoice} choice @param {string[]} picked @param {(picked: string[]) => unknown} set */
export function choiceField(app, { name, text, count, options }, picked, set) {
  const long = Object.values(options).some((option) => about(app, option));
  const all = Object.entries(options).map(([id, it]) => ({ id, label: captioned([it.name, " "], about(app, it)) }));
  const label = dotted(name, count > 1 && t("ui.prompt.picked", { picks: picked.length, count }));
  const pick = (/** @type {string} */ id) => set(toggled(picked, id, count));
  return [
    long ? optionList(label, all, picked, pick) : chips(label, named(options), picked, pick),
    text && aside(text),
  ];
}

/** @param {StartingOption} option */
const equips = ({ gear, improves }) => Object.keys({ ...gear, ...improves }).length > 0;

/** A choice that is only of gear is over once the gear is given. @param {StartingOption[]} options */
const lasts = (options) => options.some(({ text, moves }) => text || moves.length) || !options.some(equips);

/** @param {Sheet} sheet */
function lasting({ app, character }) {
  const all = Object.entries(app.pack.playbooks[character.playbook ?? ""]?.choices ?? {});
  return all.filter(([, { options }]) => lasts(Object.values(options)));
}

/** @param {Sheet} sheet */
function fields(sheet) {
  const { app, character, save } = sheet;
  return lasting(sheet).map(([id, choice]) => {
    const picked = (character.choices?.[id] ?? []).filter((pick) => pick in choice.options);
    return [
      choiceField(app, choice, picked, (now) => save({ choices: { [id]: now } })),
      Object.values(choice.options).some(equips) && aside(t("ui.choices.gear_stays")),
    ];
  });
}

/** @param {Sheet} sheet */
export function choices(sheet) {
  const { app, character, mine } = sheet;
  const rows = lasting(sheet).flatMap(([id, { name, options }]) =>
    (character.choices?.[id] ?? [])
      .filter((pick) => pick in options)
      .map((pick) => h("div.line", captioned(`${name}: ${options[pick].name}`, options[pick].text))),
  );
  const title = app.pack.playbooks[character.playbook ?? ""]?.name;
  const edit = mine && lasting(sheet).length > 0 && (() => openEditor(sheet, title, fields));
  return (edit || rows.length > 0) && listSection(title, rows, { edit });
}
