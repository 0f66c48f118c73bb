// What waits to be sent, as its sender sees it.
/** @import { Command } from "../../shared/messages.js" */
/** @import { Letter } from "./outbox.js" */
import { dotted, signed, t } from "../../shared/i18n.js";
import { button, captioned, h, icon, openDialog, removeButton } from "../kit/index.js";

const MOST_LETTERS = 120;
/** What to call a command, by the sheet's field or by its type up to the dot. Any other is a change. @type {Record<string, string>} */
const KINDS = {
  roll: "log.roll",
  table: "log.roll",
  reroll: "ui.reroll",
  prompt: "ui.outbox.choice",
  hold: "ui.hold",
  harm: "log.harm_dice",
  heal: "log.heal_dice",
  undo: "ui.undo",
  redo: "ui.redo",
  xcard: "player.xcard",
  armor: "ui.sheet.armor",
  attack: "log.attack",
  item: "ui.sheet.items",
  condition: "log.conditions",
  turns: "ui.turns",
  progress: "log.progress",
};

let listed = false;

/** A command in a few words: what it is about, and what was typed. @param {App} app @param {Command} command */
export function describe(app, command) {
  const { type, character, npc, sheet, clock, progress, note, move, track, by, field, name } = command;
  const { state, pack } = app;
  if (type === "chat") return clipped(command.text);
  const named = field && (pack.stats[name] ?? pack.tracks[name] ?? pack.moves[name]);
  const what =
    pack.moves[move] ??
    (pack.sheets[sheet] ?? pack).tracks[track] ??
    state.clocks[clock] ??
    state.progress[progress] ??
    named;
  const parts = [
    (pack.sheets[sheet ?? character] ?? state.characters[character] ?? state.npcs[npc ?? character])?.name,
    app.fromAll("describe", command).find(Boolean) ||
      what?.name ||
      t(KINDS[field ?? type.split(".")[0]] ?? "ui.outbox.change"),
    (state.characters[command.target] ?? state.npcs[command.target])?.name,
    !field && (name ?? command.title ?? command.skill ?? state.notes[note]?.title),
    command.formula ?? command.amount ?? (typeof by === "number" ? signed(by) : ""),
    command.label,
  ];
  return clipped(dotted(...parts));
}

/** @param {string} text */
function clipped(text) {
  const letters = [...text];
  return letters.length > MOST_LETTERS ? `${letters.slice(0, MOST_LETTERS).join("")}…` : text;
}

/** On air none is drawn, since any may be a secret. @param {App} app @param {Letter[]} letters */
export function waitingRows(app, letters) {
  if (app.mask) return [];
  return letters.map((letter) => {
    const { message, sent, stage } = letter;
    const name = describe(app, message);
    const held = stage === "held";
    return h(
      "div.row.unsent",
      { key: message.id },
      icon("clock"),
      captioned(name, t(sent ? "ui.outbox.unconfirmed" : held ? "ui.outbox.unsent" : "ui.outbox.queued")),
      stage !== "flying" && removeButton(name, () => app.outbox.discard(letter)),
    );
  });
}

/** @param {App} app */
export function openOutbox(app) {
  if (listed) return;
  listed = true;
  const { outbox } = app;
  const stale = () => outbox.waiting.some(({ stage }) => stage === "held");
  const atRest = () => outbox.waiting.filter(({ stage }) => stage !== "flying");
  const discard = () => atRest().forEach((letter) => outbox.discard(letter));
  openDialog({
    title: t("ui.outbox"),
    while: () => outbox.waiting.length,
    body: () => [
      h("p", t(stale() ? "ui.outbox.stale" : "ui.outbox.hint")),
      app.mask ? h("p.muted", t("ui.outbox.covered")) : h("div.stack.tight", waitingRows(app, outbox.waiting)),
    ],
    footer: () => [
      button(t("ui.outbox.discard"), discard, { kind: "danger", disabled: !atRest().length }),
      stale() && button(t("ui.outbox.send"), () => outbox.release(), { kind: "primary", icon: "send" }),
    ],
    onClose: () => (listed = false),
  });
}
