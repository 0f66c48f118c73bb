// The buttons for what the server says can be done to a log entry.
/** @import { Entry, Words } from "../../shared/types.js" */
import { t } from "../../shared/i18n.js";
import { openReroll, sendWithDice } from "../dice/roll-options.js";
import { wayOf } from "../dice/ways.js";
import { bullets, h, sendIfSure, smallButton } from "../kit/index.js";
import { openMove } from "../moves/form.js";
import { playing } from "../table/people.js";
import { openAdjust } from "./adjust.js";
import { summary } from "./entry.js";

const NAMING = ["character", "npc", "clock"];

/** Lists all that an undo takes back, and asks. @param {App} app @param {string} [id] Left out: the sender's newest. */
export async function confirmUndo(app, id) {
  /** @type {{ entry: Entry, children: Entry[], changes: Words[] } | null} */
  const preview = await app.query("undo", { entry: id });
  if (!preview) return false;
  const body = () => {
    // The preview comes straight from the server, so a screen that is on air covers it too.
    const all = [preview.entry, ...preview.children];
    const log = app.mask && app.truth ? app.mask({ ...app.truth, log: all }, app.pack).log : all;
    const entry = log.find((other) => other.id === preview.entry.id);
    const going = log.flatMap((other) => [
      ...(other === entry ? [] : [summary(app, other)]),
      ...(other.lines ?? []).map(({ words }) => app.say(words)),
    ]);
    if (!app.mask) going.push(...preview.changes.map((words) => app.say(words)));
    return [
      h("p", h("b", entry ? summary(app, entry) : t("ui.mode.secret"))),
      going.length > 0 && [h("p.label", t("ui.undo.with")), bullets(going.map((line) => h("li", line)))],
    ];
  };
  const question = { title: t("ui.undo.title"), body, action: t("ui.undo"), danger: true };
  return sendIfSure(app, { type: "undo", entry: preview.entry.id }, question);
}

/** @param {App} app @param {Entry} entry */
function confirmStrike(app, { id: entry, kind }) {
  const [title, text] = [t("ui.strike"), t(NAMING.includes(kind) ? "ui.strike.hint_name" : "ui.strike.hint")];
  return sendIfSure(app, { type: "entry.strike", entry }, { title, text, action: title, danger: true });
}

/** Asks first only where the outcome throws dice of its own. @param {App} app @param {Entry} entry */
function apply(app, entry) {
  const command = { type: "entry.apply", entry: entry.id };
  const move = app.pack.moves[entry.move ?? ""];
  if (!(move?.outcomes.find(({ id }) => id === entry.outcome) ?? move)?.rolls) return app.send(command);
  sendWithDice(app, command, { title: move.name, text: app.say(entry.text), action: t("ui.apply") });
}

/**
 * Amending an open roll: the GM at will, its player by a reroll, and the others by a move.
 * @param {App} app @param {Entry} entry @param {boolean} [opened] Whether its card shows all that can be done.
 */
export function openRollActions(app, { id, character: maker, npc, undone, way }, opened = false) {
  const [{ characters, npcs }, roller] = [app.state, maker ?? npc ?? ""];
  if (undone || (maker ? characters : npcs)[roller]?.open_roll !== id) return [];
  const reroll = smallButton(t("ui.reroll"), () => openReroll(app, roller), { icon: "redo" });
  const takesHelp = way !== "oracle";
  if (app.isGm) {
    const adjust = (/** @type {number} */ by) => {
      const send = () => app.send({ type: "roll.adjust", character: roller, by }, { again: true });
      const label = wayOf(way).part(by);
      return smallButton(label, send, { "aria-label": t("ui.adjust", { by: label }) });
    };
    const more = smallButton(t("ui.adjust.more"), () => openAdjust(app, roller));
    return [...(takesHelp ? [adjust(-1), adjust(1)] : []), ...(way || opened ? [more] : []), reroll];
  }
  const character = playing(app) ?? roller;
  const helping =
    character === roller || !takesHelp
      ? []
      : characters[character].moves.filter((move) => app.pack.moves[move]?.form.when);
  const help = (/** @type {string} */ move) => () =>
    openMove(app, { character, move, terms: { target: roller, when: "last" } });
  return [
    ...(app.holds(roller) && characters[roller].can_reroll ? [reroll] : []),
    ...helping.map((move) => smallButton(app.pack.moves[move].name, help(move))),
  ];
}

/** @param {App} app @param {Entry} entry */
export function entryActions(app, entry) {
  const offers = {
    reveal: { icon: "eye", run: () => app.send({ type: "entry.reveal", entry: entry.id }) },
    apply: { icon: "check", run: () => apply(app, entry) },
    undo: { icon: "undo", run: () => confirmUndo(app, entry.id) },
    redo: { icon: "redo", run: () => app.send({ type: "redo", entry: entry.id }) },
    strike: { icon: "eye-off", run: () => confirmStrike(app, entry) },
  };
  return (entry.can ?? []).map((name) => smallButton(t(`ui.${name}`), offers[name].run, { icon: offers[name].icon }));
}
