// What a character has in hand: hold to spend, bonuses, a reroll, and whatever the rules remind them of.
/** @import { App } from "../app.js" */
import { signed, t } from "../../shared/i18n.js";
import { RollOptions } from "../dice/roll-options.js";
import { button, captioned, iconButton, optionList, textField, toggle } from "../kit/controls.js";
import { openDialog } from "../kit/dialogs.js";
import { icon } from "../kit/icons.js";
import { h, html } from "../kit/view.js";
import { openAdvance } from "./advance.js";

/** @param {App} app @param {string} character @param {string} move */
function openHold(app, character, move) {
  const draft = { option: /** @type {string | undefined} */ (undefined), text: "" };
  const dice = new RollOptions();
  const list = () => app.pack.moves[move]?.lists[app.pack.moves[move].spend];
  openDialog({
    title: app.pack.moves[move]?.name ?? t("ui.hold"),
    while: () => app.state.characters[character]?.hold[move],
    body: () => [
      list() &&
        optionList(
          t("ui.hold.left", { count: app.state.characters[character].hold[move] }),
          list().options.map(({ id, html: text }) => ({ id, label: html(text) })),
          draft.option,
          (option) => Object.assign(draft, { option, text: "" }),
        ),
      (!list() || list().own) &&
        textField(t("ui.hold.own"), draft.text, (text) => Object.assign(draft, { option: undefined, text }), {
          maxlength: 200,
        }),
      list()?.rolls && dice.realDice(),
    ],
    footer: () =>
      button(t("ui.hold.spend_one"), null, {
        kind: "primary",
        submit: true,
        disabled: list() && !draft.option && !draft.text.trim(),
      }),
    submit: async (close) =>
      (await app.send({ type: "hold.spend", character, move, ...draft, faces: dice.terms.faces }, { early: true })) &&
      close(),
  });
}

/** @param {App} app @param {string} character */
export function openReroll(app, character) {
  const { sacrifice } = app.pack.mechanisms;
  const options = new RollOptions();
  let pays = false;
  openDialog({
    title: t("ui.reroll"),
    body: () => [
      h("p", null, t("ui.reroll.hint")),
      sacrifice &&
        toggle(
          t("ui.reroll.pay", { dice: sacrifice.dice, track: app.pack.tracks[sacrifice.track].name }),
          pays,
          (on) => (pays = on),
        ),
      options.realDice(),
    ],
    footer: () => button(t("ui.reroll"), null, { kind: "primary", icon: "dice", submit: true }),
    async submit(close) {
      const command = {
        type: "reroll",
        character,
        faces: options.terms.faces,
        sacrifice: pays ? sacrifice?.dice : undefined,
      };
      if (await app.send(command, { early: true })) close();
    },
  });
}

/** @param {App} app @param {string} id */
export const holds = (app, id) => Object.entries(app.state.characters[id].hold).filter(([, count]) => count > 0);

/** @param {App} app @param {string} id */
export function alerts(app, id) {
  return app.state.characters[id].status.alerts.map((alert) => {
    const advance = alert.id === "advance_due";
    return h(
      `div.banner.tone-${advance ? "good" : "mixed"}`,
      { key: alert.id },
      icon(advance ? "star" : "warning"),
      h("span.grow", null, app.say(alert.words)),
      advance &&
        app.holds(id) &&
        button(t("ui.advance.take"), () => openAdvance(app, id), { kind: "primary", small: true }),
    );
  });
}

/** Hold and bonuses, as rows. @param {App} app @param {string} id */
export function inHand(app, id) {
  const mine = app.holds(id);
  const held = holds(app, id).map(([move, count]) => {
    const name = app.pack.moves[move]?.name ?? move;
    const spend = button(t("ui.hold.spend"), () => openHold(app, id, move), {
      small: true,
      kind: "primary",
      "aria-label": `${t("ui.hold.spend")}: ${name}`,
    });
    return h("div.line", { key: move }, h("b.emblem", null, count), captioned(name, t("ui.hold")), mine && spend);
  });
  const bonuses = Object.entries(app.state.characters[id].bonuses).map(([bonus, { value, lasts, words, imposed }]) =>
    h(
      "div.line",
      { key: bonus },
      h(`b.emblem.tone-${value < 0 ? "bad" : "good"}`, null, signed(value)),
      captioned(app.say(words), t(`ui.bonus.${lasts}`)),
      (imposed ? app.isGm : mine) &&
        iconButton("trash", t("ui.remove", { name: app.say(words) }), () =>
          app.send({ type: "bonus.remove", character: id, bonus }),
        ),
    ),
  );
  return [...held, ...bonuses];
}

/** Null when nothing waits. @param {App} app @param {string} id */
export function waiting(app, id) {
  const rows = inHand(app, id);
  const { can_reroll: reroll, status } = app.state.characters[id];
  if (!rows.length && !reroll && !status.alerts.length) return null;
  return [
    alerts(app, id),
    rows.length > 0 && h("div.card.rows", null, rows),
    reroll && app.holds(id) && button(t("ui.reroll.last"), () => openReroll(app, id), { icon: "redo" }),
  ];
}
