// What a character has in hand: hold, bonuses, a reroll, and alerts.
/** @import { Sheet } from "./parts.js" */
import { signed, t } from "../../shared/i18n.js";
import { RollOptions, openReroll } from "../dice/roll-options.js";
import { bind, modifierField, optionList, segmented, textField, worded } from "../kit/fields.js";
import { button, buttonFor, captioned, formDialog, h, html, icon, removeButton, rowCard } from "../kit/index.js";
import { openMove } from "../moves/form.js";
import { listSection, openAdding } from "./parts.js";

/** @param {App} app @param {string} character @param {string} move */
function openHold(app, character, move) {
  const draft = { option: /** @type {string | undefined} */ (undefined), text: "" };
  const dice = new RollOptions();
  const list = () => app.pack.moves[move]?.lists[app.pack.moves[move].spend];
  const left = () => app.state.characters[character]?.hold[move];
  const options = () => list().options.map(({ id, html: text }) => ({ id, label: html(text) }));
  const pick = (/** @type {string} */ option) => Object.assign(draft, { option, text: "" });
  const type = (/** @type {string} */ text) => Object.assign(draft, { option: undefined, text });
  formDialog(app, {
    title: app.pack.moves[move]?.name ?? t("ui.hold"),
    action: t("ui.hold.spend_one"),
    early: true,
    while: left,
    body: () => [
      list() && optionList(t("ui.hold.left", { count: left() }), options(), draft.option, pick),
      (!list() || list().own) && textField(t("ui.hold.own"), draft.text, type, { maxlength: 200 }),
      list()?.rolls && dice.realDice(),
    ],
    command() {
      const complete = !list() || draft.option || draft.text.trim();
      return Boolean(complete) && { type: "hold.spend", character, move, ...draft, faces: dice.terms.faces };
    },
  });
}

/** @param {App} app @param {string} id */
export const holds = (app, id) => Object.entries(app.state.characters[id].hold).filter(([, count]) => count > 0);

/** The move that an alert calls for, if it is of that kind. @param {string} alert */
export const dueMove = (alert) => /^move:(.+)/.exec(alert)?.[1];

/** @param {App} app @param {string} character @param {string} alert */
function usualLook(app, character, alert) {
  const move = dueMove(alert);
  if (!move) return { tone: "mixed", icon: "warning", action: null };
  const open = () => openMove(app, { character, move });
  const action = buttonFor(app.pack.moves[move]?.name, t("ui.move.make"), open, { kind: "primary" });
  return { tone: "accent", icon: "dice", action: app.holds(character) && action };
}

/** @param {App} app @param {string} id */
export function alerts(app, id) {
  return app.state.characters[id].status.alerts.map((alert) => {
    const look = app.fromAll("alert", alert.id, id).find(Boolean) || usualLook(app, id, alert.id);
    const text = h("span.grow", app.say(alert.words));
    return h(`div.banner.tone-${look.tone}`, { key: alert.id }, icon(look.icon), text, look.action);
  });
}

/** Hold and bonuses, as rows. @param {App} app @param {string} id */
export function inHand(app, id) {
  const mine = app.holds(id);
  const held = holds(app, id).map(([move, count]) => {
    const name = app.pack.moves[move]?.name ?? move;
    const spend = buttonFor(name, t("ui.hold.spend"), () => openHold(app, id, move), { kind: "primary" });
    return h("div.line", { key: move }, h("b.emblem", count), captioned(name, t("ui.hold")), mine && spend);
  });
  const bonuses = Object.entries(app.state.characters[id].bonuses).map(([bonus, { value, lasts, words, imposed }]) => {
    const emblem = h(`b.emblem.tone-${value < 0 ? "bad" : "good"}`, signed(value));
    const remove = () => app.send({ type: "bonus.remove", character: id, bonus });
    const removal = (imposed ? app.isGm : mine) && removeButton(app.say(words), remove);
    return h("div.line", { key: bonus }, emblem, captioned(app.say(words), t(`ui.bonus.${lasts}`)), removal);
  });
  return [...held, ...bonuses];
}

/** Alerts, hold, bonuses and a reroll. @param {App} app @param {string} id */
export function waiting(app, id) {
  const rows = inHand(app, id);
  const reroll = app.state.characters[id].can_reroll && app.holds(id);
  return [
    alerts(app, id),
    rows.length > 0 && rowCard(rows),
    reroll && button(t("ui.reroll.last"), () => openReroll(app, id), { icon: "redo" }),
  ];
}

/** The sheet's section. @param {Sheet} sheet */
export function bonuses(sheet) {
  const { app, id, mine } = sheet;
  const rows = inHand(app, id);
  function add() {
    const draft = { name: "", value: 1, lasts: "next" };
    openAdding(sheet, "bonus.grant", draft, () => [
      modifierField(...bind(draft, "value")),
      segmented("", worded("ui.bonus.", ["next", "ongoing"]), ...bind(draft, "lasts")),
    ]);
  }
  return (mine || rows.length > 0) && listSection(t("ui.sheet.bonuses"), rows, { add: mine && add });
}
