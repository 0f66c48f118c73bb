/** @import { Entry } from "../../shared/types.js" */
/** @import { VNode } from "../kit/index.js" */
import { language, numeral } from "../../shared/i18n.js";
import { h, kept } from "../kit/index.js";
import { playing } from "../table/people.js";
import { avatar, picturesArrived } from "../table/pictures.js";
import {
  badges,
  breakdown,
  challengeOf,
  consequences,
  isPrivate,
  isStriking,
  poolOf,
  summary,
  termsOf,
  titleOf,
  throwOf,
  toneOf,
  verdictOf,
} from "./entry.js";
import { entryActions, openRollActions } from "./entry-actions.js";

/** @type {Map<string, Intl.DateTimeFormat>} */
const formats = new Map();
/** @type {Set<string>} */
const opened = new Set();

/** @param {number} seconds */
function timeOf(seconds) {
  const format = formats.get(language()) ?? new Intl.DateTimeFormat(language(), { timeStyle: "short" });
  formats.set(language(), format);
  return format.format(seconds * 1000);
}

/**
 * An entry with its children. A tap opens it to show each die and what can be done.
 * A long log is redrawn at every key press, so a card is kept for as long as all that it shows is the same.
 * @param {App} app @param {Entry} entry @param {Entry[]} children @returns {VNode}
 */
export function card(app, entry, children = []) {
  const { characters, npcs, clocks, progress, you } = app.state;
  const shows = [
    characters,
    npcs,
    clocks,
    progress,
    you,
    playing(app),
    app.glossary,
    language(),
    picturesArrived(),
    ...children,
  ];
  const inputs = [...shows, [entry, ...children].map(({ id }) => opened.has(id)).join()];
  return kept(entry, inputs, () => draw(app, entry, children));
}

/** @param {App} app @param {Entry} entry @param {Entry[]} children @returns {VNode} */
function draw(app, entry, children) {
  const open = opened.has(entry.id);
  const rolled = entry.total !== undefined;
  const title = titleOf(app, entry);
  const portrait = app.state.npcs[entry.npc ?? ""]?.portrait;
  const target = app.say(entry.whom);
  const urgent = openRollActions(app, entry, open);
  const actions = [...urgent, ...(open || entry.pending ? entryActions(app, entry) : [])];
  const marks = [
    rolled && "rolled",
    entry.undone && "undone",
    isPrivate(entry) && "private",
    open && "open",
    isStriking(entry) && "striking",
  ];
  const dice = throwOf(app, entry) ?? (entry.challenge && h("b", numeral(entry.total ?? 0)));
  const time = h("span.entry-time", ` ${timeOf(entry.at)}`);
  const who = h("span.muted.entry-who", app.say(entry.who), target && ` → ${target}`, time);
  return h(
    `article.stack.framed.entry.tone-${toneOf(entry)}`,
    { key: entry.id, class: marks, "aria-label": summary(app, entry) },
    h(
      "button.row.entry-head",
      { "aria-expanded": open, onclick: () => opened.delete(entry.id) || opened.add(entry.id) },
      entry.character ? avatar(app, entry.character, 30) : portrait && avatar(app, entry.npc ?? "", 30),
      h("span.grow.captioned", who, " ", title && h("span.entry-title", title)),
      " ",
      rolled && h("b.toned.total", numeral(entry.total ?? 0)),
    ),
    termsOf(app, entry),
    Boolean(entry.dice?.length || entry.verdict) &&
      h("div.row.wrap.spread", entry.challenge ? h("span.row", dice, challengeOf(entry)) : dice, verdictOf(app, entry)),
    poolOf(app, entry),
    badges(entry),
    open && breakdown(app, entry),
    consequences(app, entry),
    children.filter((child) => open || !(child.quiet || child.undone)).map((child) => card(app, child)),
    actions.some(Boolean) && h("div.row.wrap", actions),
  );
}
