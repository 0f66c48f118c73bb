// What a frame means to this player: a result to show, a line to pass on, a buzz.
/** @import { Entry, Frame } from "../shared/types.js" */
import { dotted, t } from "../shared/i18n.js";
import { openDialog, toast } from "../ui/kit/index.js";
import { card } from "../ui/log/card.js";
import { summary, toneOf } from "../ui/log/entry.js";
import { openRollActions } from "../ui/log/entry-actions.js";
import { threads } from "../ui/log/log.js";
import { openMove } from "../ui/moves/form.js";
import { shownTitle } from "../ui/rules/shown.js";
import { playing } from "../ui/table/people.js";
import { buzz, summon } from "./alerts.js";
import { openShown } from "./handouts.js";
import { isShowing, isUnderResult, showResult } from "./result.js";
import { jolt } from "./table.js";

const ROLLS = ["move", "roll", "draw"];
/** This player's entries that have been dealt with. @type {Set<string>} */
const announced = new Set();

/** A roll typed into the chat box gets no dialog. @param {Entry} entry */
const deservesShowing = (entry) => ROLLS.includes(entry.kind) && !document.activeElement?.closest(".chat");

/**
 * Shows the player's own roll once, whether it first arrives as a held frame, an applied one or an ack.
 * @param {App} app @param {Entry | undefined} entry
 */
export function announce(app, entry) {
  if (!entry?.mine || announced.has(entry.id)) return;
  announced.add(entry.id);
  if (deservesShowing(entry)) showResult(app, entry);
}

/** Another player's card, from which they can be helped. @param {App} app @param {string} id */
function openCard(app, id) {
  const thread = () => threads(app.state.log).find(({ entry }) => entry.id === id);
  openDialog({
    title: t("player.last_roll"),
    while: thread,
    body: () => [thread()].map((found) => found && card(app, found.entry, found.children)),
  });
}

/** @param {App} app @param {Frame} frame @param {boolean} logInView */
export function onFrame(app, frame, logInView) {
  const { entry, cues, changes } = frame;
  if (!app.ready) return;
  for (const { kind, character } of cues) {
    if (character && (kind === "blow" || kind === "heal")) jolt(character, kind);
    if (kind === "blow" && character && app.holds(character)) buzz([120]);
    if (kind === "xcard" && app.state.table.xcard) {
      // The banner is behind any open dialog.
      if (document.querySelector("dialog[open]")) toast(t("player.xcard.raised"), { tone: "bad" });
      summon([200, 100, 200]);
    }
  }
  for (const { path, before, after } of changes) {
    if (path.length !== 2) continue;
    if (path.join() === "turns,now" && after && app.holds(after)) summon([80, 60, 80]);
    if (path[0] === "prompts" && !before && after?.mine) (entry?.mine ? buzz : summon)([40, 60, 40]);
    if (path[0] === "requests" && !after && !app.holds(before.character))
      toast(t("player.take_over.declined"), { tone: "mixed" });
  }
  if (!entry) return;
  announce(app, entry);
  const shown = Object.values(app.state.showing).find((slot) => slot.entry === entry.id);
  if (shown) {
    const title = shownTitle(app, shown);
    toast(`${t("player.shown")}: ${title}`, {
      while: () => app.ready && shownTitle(app, shown) === title,
      action: { label: t("player.open"), run: () => openShown(app, shown) },
    });
  } else if (isShowing(entry.id)) {
    buzz([30]);
  } else if (playing(app) && !logInView && isNews(entry)) {
    const text = headline(app, entry);
    toast(text, {
      news: true,
      while: () =>
        app.ready && app.state.log.some((now) => now.id === entry.id && !now.undone && headline(app, now) === text),
      tone: ownFate(app, entry) ? "bad" : toneOf(entry) === "bad" ? "mixed" : toneOf(entry),
      action: openRollActions(app, entry).length
        ? { label: t("player.open"), run: () => openCard(app, entry.id) }
        : undefined,
    });
  }
}

/** @type {{ campaign?: string, moves: string[] }} */
let known = { moves: [] };

/** The GM may write a move in the middle of play, and it would lie unseen at the foot of the list. @param {App} app */
export function announceNewMove(app) {
  const character = playing(app);
  if (known.campaign !== app.campaign?.id) known = { campaign: app.campaign?.id, moves: Object.keys(app.pack.moves) };
  const own = character ? app.state.characters[character].moves : [];
  const added = own.filter((move) => move in app.pack.moves && !known.moves.includes(move));
  known.moves.push(...added);
  if (!character || added.length !== 1) return;
  const [move] = added;
  const { name, passive } = app.pack.moves[move];
  const action = passive ? undefined : { label: t("player.open"), run: () => openMove(app, { character, move }) };
  toast(t("player.new_move", { name }), { tone: "good", action, while: () => app.ready && move in app.pack.moves });
}

/** What an attack did to one of this phone's characters, if anything. @param {App} app @param {Entry} entry */
function ownFate(app, { kind, move = "", target = "", lines }) {
  if (!app.holds(target) || !(kind === "attack" || app.pack.moves[move]?.form.item)) return "";
  const name = `${app.say({ character: target })}: `;
  const own = lines.map(({ words }) => app.say(words)).filter((line) => line.startsWith(name));
  return dotted(...own.slice(0, 2));
}

/** An entry and what first came of it, naming its speaker once. @param {App} app @param {Entry} entry */
function headline(app, entry) {
  const line = ownFate(app, entry) || (entry.total === undefined ? app.say(entry.lines?.[0]?.words) : "");
  const speaker = `${app.say(entry.who)}: `;
  return dotted(summary(app, entry), line.startsWith(speaker) ? line.slice(speaker.length) : line);
}

/** Other people's rolls and words, and dice of one's own that no dialog shows. @param {Entry} entry */
function isNews(entry) {
  if (entry.quiet || entry.kind === "xcard" || entry.fight === "round" || isUnderResult(entry)) return false;
  return !entry.mine || Boolean(entry.side_rolls?.length || entry.dice?.length);
}
