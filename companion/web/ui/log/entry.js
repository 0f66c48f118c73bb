// The parts of a log entry, for its card and for the moment that it lands.
/** @import { Die, Entry, Words } from "../../shared/types.js" */
import { dotted, numeral, signed, t } from "../../shared/i18n.js";
import { diceRow, dieInWords, verdict } from "../dice/faces.js";
import { aside, h, icon } from "../kit/index.js";

/** @param {Entry} entry */
export const isPrivate = ({ mode }) => mode !== "public" && mode !== "table";

/** @param {Entry} entry */
export function badges(entry) {
  const marks = [
    isPrivate(entry) && h("span.badge", icon("lock"), t(`ui.mode.${entry.mode}`)),
    entry.pending && h("span.badge.tone-mixed", t("ui.log.pending")),
    entry.amended && h("span.badge", t("ui.log.amended")),
    entry.dice?.some((die) => die.typed) && h("span.badge", t("ui.real")),
    entry.struck && h("span.badge", t("ui.log.struck")),
    entry.undone && h("span.badge", icon("undo"), t("ui.log.undone")),
  ];
  return marks.some(Boolean) && h("span.row.wrap.badges.tone-neutral", marks);
}

/** The dice, what was added, and what it was rolled against. @param {App} app @param {Entry} entry */
export function throwOf(app, { dice, modifiers, against, formula, move }) {
  if (!dice?.length && !against) return null;
  const added = (modifiers ?? []).reduce((sum, { value }) => sum + value, 0);
  const opposed =
    against &&
    h("span.muted.small", t("ui.log.against", { what: app.say(against.words), total: numeral(against.total) }));
  const sum = move ? added !== 0 && h("b", signed(added)) : h("span.muted.small.clip", formula);
  return h("span.row.wrap.throw", dice?.length ? diceRow(dice) : null, sum, opposed);
}

/** @param {App} app @param {Entry} entry */
export const verdictOf = (app, entry) => entry.verdict && verdict(entry.tone, app.say(entry.verdict));

/** Text, or a roll inside it. @param {NonNullable<Entry["parts"]>[number]} part */
const said = (part) =>
  typeof part === "string" ? part : h("b.inline-roll", { title: part.formula }, icon("dice"), numeral(part.total));

/** What was said, picked and rolled on the side, and all that came of it. @param {App} app @param {Entry} entry */
export function consequences(app, { parts, text, chosen = [], side_rolls: sides = [], lines = [], hidden }) {
  return [
    hidden && aside(t("ui.log.hidden")),
    parts && h("p.said", parts.map(said)),
    text && h("p.entry-text", app.say(text)),
    chosen.map((words) => h("p.entry-line.chosen", icon("check"), h("span.grow", app.say(words)))),
    sides.map(({ words, dice, total }) =>
      h("p.row.wrap.small.side-roll", diceRow(dice), h("span", `${app.say(words)}: `, h("b", numeral(total)))),
    ),
    lines.map(({ words, tone }) => h(`p.entry-line.tone-${tone}`, icon("forward"), h("span.grow", app.say(words)))),
  ];
}

/** Each die and each modifier. @param {App} app @param {Entry} entry */
export function breakdown(app, { formula, move, total, dice = [], modifiers = [], against, parts = [] }) {
  /** @param {string} name @param {string} value @param {string} [kind] */
  const row = (name, value, kind) => h("div.row", { class: kind }, h("dt.grow", name), h("dd", value));
  /** @param {Die[]} thrown */
  const each = (thrown) =>
    thrown.map((die) => row(dieInWords(die), die.dropped || die.rerolled ? "–" : numeral(die.value)));
  const rows = [
    ...each(dice),
    ...modifiers.map(({ value, words }) => row(app.say(words), signed(value))),
    ...(total === undefined ? [] : [row((!move && formula) || t("ui.log.total"), numeral(total), "sum")]),
    ...(against ? [...each(against.dice ?? []), row(app.say(against.words), numeral(against.total))] : []),
    ...parts.flatMap((part) =>
      typeof part === "string" ? [] : [...each(part.dice), row(part.formula, numeral(part.total), "sum")],
    ),
  ];
  return rows.length > 0 && h("dl.small.breakdown", rows);
}

/** An entry in one line. @param {App} app @param {Entry} entry */
export function summary(app, entry) {
  const text = entry.parts?.map((part) => (typeof part === "string" ? part : numeral(part.total))).join("");
  const result = [entry.total !== undefined && numeral(entry.total), app.say(entry.verdict)].filter(Boolean).join(", ");
  const what = dotted(text ?? (app.say(entry.title) || entry.formula), result, app.say(entry.chosen));
  return [app.say(entry.who), what].filter(Boolean).join(": ");
}

/** Whether a prompt's title already says how many to choose. @param {Words} title */
export const tellsCount = (title) => JSON.stringify(title ?? "").includes('"count":');
