// What a sheet carries.
/** @import { Item } from "../../shared/types.js" */
/** @import { Sheet } from "./parts.js" */
import { inOrder } from "../../shared/frames.js";
import { dotted, numeral, signed, t } from "../../shared/i18n.js";
import { asOptions, bareToggle, bind, chips, stepper, toggle } from "../kit/fields.js";
import { aside, button, buttonFor, captioned, formDialog, h, icon, openDialog } from "../kit/index.js";
import { openAttack } from "../moves/attack.js";
import { isWeapon, itemName, readable } from "../moves/weapons.js";
import { being, cast, party } from "../table/people.js";
import { openItemForm } from "./item-form.js";
import { modifiersInWords } from "./modifiers.js";
import { listSection, sheetOf } from "./parts.js";

/** @param {Sheet} sheet @param {Item} item */
function itemFacts(sheet, item) {
  const { app } = sheet;
  return dotted(
    item.damage && `${t("log.damage")} ${readable(app, sheet.character, item.damage)}`,
    item.ap && t("ui.harm.ap"),
    item.armor && `${t("ui.sheet.armor")} ${item.armor}`,
    item.extra_armor && `${t("ui.sheet.armor")} ${signed(item.extra_armor)}`,
    ...app.fromAll("itemFacts", item).flat(),
    item.max_uses && t("ui.item.uses_left", { left: item.uses ?? 0, most: item.max_uses }),
    modifiersInWords(app, item.modifies),
    item.weight && t("ui.item.weighs", { weight: numeral(item.weight) }),
    ...(item.tags ?? []).map((tag) => app.pack.tags[tag]?.name ?? tag),
    !item.equipped && !isDeclared(sheet) && t("ui.item.stowed"),
  );
}

/** Whether what is carried is ticked off in play, so that each row has a switch for it. @param {Sheet} sheet */
const isDeclared = ({ app, character, mine }) => mine && character.load && app.fromOne("load")?.declared;

/** @param {Sheet} sheet @param {string} item */
function openGive({ app, id }, item) {
  const held = () => being(app, id)?.items?.[item];
  const draft = { to: "", count: 1 };
  const stores = () => Object.entries(app.pack.sheets).filter(([, { items }]) => items);
  const takers = () => asOptions([...party(app), ...stores(), ...cast(app)].filter(([other]) => other !== id));
  formDialog(app, {
    title: t("ui.item.give"),
    action: t("ui.item.give_action"),
    while: held,
    body: () => [
      chips(t("ui.item.to"), takers(), ...bind(draft, "to")),
      held().count > 1 && stepper(t("ui.item.count"), ...bind(draft, "count"), { min: 1, max: held().count }),
    ],
    command: () => Boolean(draft.to) && { type: "item.give", character: id, item, ...draft },
  });
}

/** @param {Sheet} sheet @param {string} item */
function controls(sheet, item) {
  const { app, id, character } = sheet;
  const { count, uses = 0, max_uses: most, equipped } = character.items[item];
  const send = (/** @type {string} */ type, fields = {}) =>
    app.send({ type, character: id, item, ...fields }, { again: true });
  /** @type {(field: string) => (value: number, by?: number) => unknown} */
  const number = (field) => (value, by) =>
    by ? send("item.step", { field, by }) : send("item.set", { [field]: value });
  return [
    toggle(t("ui.item.equipped"), equipped, (on) => send("item.set", { equipped: on })),
    stepper(t("ui.item.count"), count, number("count"), { min: 0, max: 9999 }),
    most && stepper(t("ui.item.uses"), uses, number("uses"), { min: 0, max: most }),
    h(
      "div.row.wrap.even",
      most
        ? button(t("ui.item.refill"), () => send("item.set", { uses: most }), { icon: "redo", disabled: uses === most })
        : button(t("ui.item.use_one"), () => send("item.use"), { disabled: !count }),
      button(t("ui.item.give"), () => openGive(sheet, item), { icon: "hand", disabled: !count }),
    ),
    h(
      "div.row.wrap.even",
      button(t("ui.skill.remove"), () => send("item.remove"), { icon: "trash", kind: "danger" }),
      button(t("ui.edit"), () => openItemForm(sheet, item), { icon: "edit" }),
    ),
  ];
}

/** @param {Sheet} sheet @param {string} item */
function openItem({ app, id }, item) {
  const held = () => being(app, id)?.items?.[item];
  openDialog({
    title: () => itemName(app, held()),
    while: held,
    body() {
      const sheet = sheetOf(app, id);
      const facts = itemFacts(sheet, held());
      return [facts && aside(facts), held().notes && h("p.written", held().notes), sheet.mine && controls(sheet, item)];
    },
  });
}

/** @param {Sheet} sheet @param {string} key @param {Item} item */
function row(sheet, key, item) {
  const { app, id, isShared, mine } = sheet;
  const name = itemName(app, item);
  const symbol = isWeapon(item) ? "target" : item.armor || item.head_armor || item.extra_armor ? "shield" : "bag";
  const label = captioned([name, item.count !== 1 && ` ×${item.count}`], itemFacts(sheet, item));
  const use = () => app.send({ type: "item.use", character: id, item: key });
  const carry = (/** @type {boolean} */ equipped) => app.send({ type: "item.set", character: id, item: key, equipped });
  const action =
    isWeapon(item) && !isShared
      ? buttonFor(name, t("log.attack"), () => openAttack(app, id, key), { kind: "primary" })
      : item.max_uses && buttonFor(name, t("ui.item.use"), use, { disabled: !item.uses });
  const props = {
    class: item.equipped && item.count ? "tone-accent" : "tone-neutral",
    onclick: () => openItem(sheet, key),
  };
  return h(
    "div.line",
    { key },
    h("button.row.grow.skill", props, h("span.emblem", icon(symbol)), label),
    mine && action,
    isDeclared(sheet) && bareToggle(`${t("ui.item.equipped")}: ${name}`, item.equipped, carry),
  );
}

/** @param {Sheet} sheet */
export function items(sheet) {
  const { app, character, mine } = sheet;
  /** @type {Child[]} */
  const rows = inOrder(character.items).map(([key, item]) => row(sheet, key, item));
  if (character.load) rows.unshift(app.fromOne("load")?.row(character.load));
  else if (character.weight)
    rows.push(h("div.line.small.muted", h("span.grow", t("ui.item.total")), h("b", numeral(character.weight))));
  return (
    (mine || rows.length > 0) && listSection(t("ui.sheet.items"), rows, { add: mine && (() => openItemForm(sheet)) })
  );
}
