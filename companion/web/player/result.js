// The moment a player's own roll lands, with whatever it asks of them.
/** @import { Entry } from "../shared/types.js" */
import { inOrder } from "../shared/frames.js";
import { numeral, t } from "../shared/i18n.js";
import { wayOf } from "../ui/dice/ways.js";
import { button, closeDialogs, dismissNews, h, icon, openDialog } from "../ui/kit/index.js";
import { card } from "../ui/log/card.js";
import {
  badges,
  challengeOf,
  consequences,
  isStriking,
  poolOf,
  termsOf,
  throwOf,
  toneOf,
  verdictOf,
} from "../ui/log/entry.js";
import { entryActions, openRollActions } from "../ui/log/entry-actions.js";
import { offersFirst, promptForm } from "../ui/log/prompts.js";
import { awaitedNotes, myPrompts } from "./dock.js";

/** @type {Entry | null} */
let showing = null;

/** Whether it came of a roll, or settled the group that the roll is one of. @param {Entry} roll @param {Entry} other */
const follows = (roll, { id, kind, card, parent }) =>
  id !== roll.id &&
  (card === roll.id ||
    parent === roll.id ||
    Boolean(roll.waits && parent && parent === roll.parent && kind === "answer"));

/** Dice that fall anew land again. @param {App} app @param {Entry} entry @param {number} total */
function result(app, entry, total) {
  const faces = [...(entry.dice ?? []), ...(entry.challenge ?? [])].map(({ face }) => face);
  const { readsDie } = wayOf(entry.way);
  const score = !readsDie && h("b.toned.result-total", numeral(total));
  return h(
    `div.result.tone-${toneOf(entry)}`,
    { key: `${total}:${faces}`, role: "status", class: [readsDie && "read", isStriking(entry) && "striking"] },
    termsOf(app, entry),
    throwOf(app, entry),
    poolOf(app, entry),
    entry.challenge ? h("div.row.contest", score, challengeOf(entry)) : score,
    verdictOf(app, entry),
  );
}

/** @param {App} app @param {Entry} entry */
function landed(app, entry) {
  const family = app.state.log.filter((other) => follows(entry, other));
  const ids = [entry.id, ...family.map(({ id }) => id)];
  /** @param {ReturnType<typeof myPrompts>} prompts */
  const arising = (prompts) => prompts.filter(([, prompt]) => ids.includes(prompt.entry));
  const mine = offersFirst(app, arising(myPrompts(app)));
  const actions = [...openRollActions(app, entry), ...app.fromAll("resultActions", entry), ...entryActions(app, entry)];
  return [
    entry.total === undefined ? termsOf(app, entry) : result(app, entry, entry.total),
    badges(entry),
    h("div.stack.tight.result-text", consequences(app, entry)),
    family.filter(({ quiet, undone }) => !quiet && !undone).map((child) => card(app, child)),
    mine.map(([id, prompt]) => promptForm(app, id, mine.length === 1 && prompt.entry === entry.id ? entry : undefined)),
    awaitedNotes(
      app,
      arising(inOrder(app.state.prompts).filter(([, { mine, roll }]) => !mine && !(roll && entry.way))),
    ),
    h("div.row.wrap", actions),
  ];
}

/** It tumbles until the entry is in the log, which may wait for the overlay's dice. @param {App} app @param {Entry} entry */
export function showResult(app, entry) {
  if (isShowing(entry.id)) return;
  closeDialogs();
  dismissNews();
  showing = entry;
  const current = () => app.state.log.find(({ id }) => id === entry.id);
  const asks = () => myPrompts(app).some(([, prompt]) => prompt.entry === entry.id);
  let seen = false;
  openDialog({
    title: () => app.say(entry.title) || entry.formula || t("ui.roll"),
    while: () => (current() ? !current()?.undone : !seen),
    body() {
      const now = current();
      seen ||= Boolean(now);
      return now
        ? landed(app, now)
        : h("div.result.tumbling", h("span.row", icon("dice"), icon("dice")), h("p.muted", t("player.rolling")));
    },
    footer: (close) =>
      !asks() && button(t("ui.done"), close, { kind: current() ? "primary" : "", class: "after-roll" }),
    onClose: () => (showing = null),
  });
}

/** @param {string} id */
export const isShowing = (id) => id === showing?.id;

/** @param {Entry} entry */
export const isUnderResult = (entry) => showing !== null && follows(showing, entry);
