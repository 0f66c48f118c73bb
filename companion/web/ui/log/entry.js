// The parts of a log entry, for its card and for the moment that it lands.
/** @import { Entry, Words } from "../../shared/types.js" */
/** @import { MarkedDie } from "../dice/faces.js" */
import { dotted, numeral, signed, t } from "../../shared/i18n.js";
import { diceRow, dieInWords, verdict } from "../dice/faces.js";
import { challengeDice, listed, ownDice, sumOf, wayOf } from "../dice/ways.js";
import { aside, h, icon } from "../kit/index.js";

/** @param {Entry} entry */
export const isPrivate = ({ mode }) => mode !== "public" && mode !== "table";

/** One of a group's rolls is no result yet. @param {Entry} entry */
export const toneOf = ({ tone, waits }) => (waits ? "neutral" : tone);

/** An answer drops a title such as "Choose 2", and shows only the picks. @param {App} app @param {Entry} entry */
export const titleOf = (app, { kind, chosen, title }) =>
  kind === "answer" && chosen?.length && tellsCount(title) ? "" : app.say(title);

/** @param {App} app @param {Entry} entry */
const verdictInWords = (app, { verdict: words, waits }) => (waits ? t("ui.log.waits") : app.say(words));

/** @param {Entry} entry */
export function badges(entry) {
  const marks = [
    isPrivate(entry) && h("span.badge", icon("lock"), t(`ui.mode.${entry.mode}`)),
    entry.pending && h("span.badge.tone-mixed", t("ui.log.pending")),
    entry.lifted ? h("span.badge", t("ui.log.lifted", { steps: signed(entry.lifted) })) : null,
    entry.amended && h("span.badge", t("ui.log.amended")),
    entry.dice?.some((die) => die.typed) && h("span.badge", t("ui.real")),
    entry.struck && h("span.badge", t("ui.log.struck")),
    entry.undone && h("span.badge", icon("undo"), t("ui.log.undone")),
  ];
  return marks.some(Boolean) && h("span.row.wrap.badges.tone-neutral", marks);
}

/** The dice, what was added, and what it was rolled against. @param {App} app @param {Entry} entry */
export function throwOf(app, entry) {
  const { way, modifiers, against, formula, move } = entry;
  const dice = ownDice(entry);
  if (!dice.length && !against) return null;
  const bar = against && { what: app.say(against.words), total: numeral(against.total) };
  const opposed = bar && h("span.muted.small", way ? `${bar.what} ${bar.total}` : t("ui.log.against", bar));
  const added = wayOf(way).whole(sumOf(modifiers));
  const sum = move || way ? added && h("b", added) : h("span.muted.small.clip", formula);
  return h("span.row.wrap.throw", dice.length > 0 && diceRow(dice), sum, opposed);
}

/** Where the dice of a pool came from. @param {App} app @param {Entry} entry */
export const poolOf = (app, { way, modifiers = [] }) =>
  way === "pool" && modifiers.length > 0 && aside(dotted(...listed(app, way, modifiers)));

/** The dice that a score has to beat. @param {Entry} entry */
export const challengeOf = (entry) =>
  entry.challenge &&
  h("span.row.challenge", h("span.muted.small", t("ui.challenge.versus")), diceRow(challengeDice(entry)));

/** A critical or a match. @param {Entry} entry */
export const isStriking = ({ way, outcome, match }) => Boolean(match || (way && outcome === "critical"));

/** The outcome, and what stands out about it. @param {App} app @param {Entry} entry */
export function verdictOf(app, entry) {
  if (!entry.verdict) return null;
  const critical = isStriking(entry) && !entry.match;
  const said = verdict(toneOf(entry), verdictInWords(app, entry), critical ? "star" : undefined);
  const match = entry.match && h("span.verdict.match", icon("star"), t("ui.log.match"));
  const marks = app.fromAll("rollMarks", entry).filter(Boolean);
  return match || marks.length ? h("span.row.wrap.verdicts", marks, said, match) : said;
}

/** What the roll was made on: its progress track, and the terms that were picked. @param {App} app @param {Entry} entry */
export function termsOf(app, { progress, move, terms_picked: picked = [] }) {
  const terms = app.pack.moves[move ?? ""]?.form.terms ?? [];
  const marks = picked.map(({ id, words, tone }) => {
    const term = terms.find((it) => it.id === id);
    const name = term && term.options.length > 1 && h("span.term-name", `${term.name} `);
    return h(`span.badge.tone-${tone}`, name, app.say(words));
  });
  if (progress) marks.unshift(h("span.badge.tone-accent", icon("flag"), app.say({ progress })));
  return marks.length > 0 && h("span.row.wrap.terms", marks);
}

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
    sides.map(({ words, dice, total, by }) =>
      h(
        "p.row.wrap.small.side-roll",
        diceRow(dice),
        h("span", `${dotted(app.say(by), app.say(words))}: `, h("b", numeral(total))),
      ),
    ),
    lines.map(({ words, tone }) => h(`p.entry-line.tone-${tone}`, icon("forward"), h("span.grow", app.say(words)))),
  ];
}

/** Each die and each modifier. @param {App} app @param {Entry} entry */
export function breakdown(app, entry) {
  const { formula, move, total, modifiers = [], against, parts = [] } = entry;
  const way = wayOf(entry.way);
  /** @param {string} name @param {string} value @param {string} [kind] */
  const row = (name, value, kind) => h("div.row", { class: kind }, h("dt.grow", name), h("dd", value));
  /** @param {MarkedDie[]} thrown */
  const each = (thrown) =>
    thrown.map((die) => row(dieInWords(die), die.dropped || die.rerolled || die.unread ? "–" : numeral(die.value)));
  const rows = [
    ...each(ownDice(entry)),
    ...modifiers.map(({ value, words }) => row(app.say(words), way.part(value))),
    ...(total === undefined ? [] : [row((!move && formula) || t(way.total ?? "ui.log.total"), numeral(total), "sum")]),
    ...each(challengeDice(entry)),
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
  const results = [
    entry.total !== undefined && numeral(entry.total),
    verdictInWords(app, entry),
    entry.match && t("ui.log.match"),
  ];
  const what = dotted(
    text ?? (titleOf(app, entry) || entry.formula),
    results.filter(Boolean).join(", "),
    ...(entry.chosen ?? []).map((words) => app.say(words)),
  );
  return [app.say(entry.who), what].filter(Boolean).join(": ");
}

/** Whether a prompt's title already says how many to choose. @param {Words} title */
export const tellsCount = (title) => JSON.stringify(title ?? "").includes('"count":');
