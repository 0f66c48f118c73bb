// The card: who, which move, the sum, the outcome, and all that follows from it.
/** @import { Die, Entry, Modifier, Scene, TrayDie, Widget } from "../types.js" */
import { el, setAttribute } from "../../shared/dom.js";
import { numeral, signed, t } from "../../shared/i18n.js";
import { cardOf, hasCard, isDamage, isGroupResult, subject } from "../story.js";
import { featOf, markedDice } from "../ways.js";
import { avatar, fit, passing, squeezed, termsOf, tint } from "./parts.js";

const MOST_CHIPS = 14;
const MOST_ROWS = 8;
const SPARED_ROWS = 3;

/** @param {(Die & Partial<TrayDie>)[]} dice */
function chips(dice) {
  const shown = dice.slice(0, dice.length > MOST_CHIPS ? MOST_CHIPS - 2 : MOST_CHIPS).map((die) => {
    const { sides, face } = die;
    const coin = face ? "overlay.heads" : "overlay.tails";
    const text = sides === "f" ? "−0+"[face + 1] : sides === "c" ? t(coin) : face;
    const minus = die.value < 0 && face > 0 ? "−" : "";
    const about = { class: die.dropped || die.rerolled ? "dropped" : null, "data-mark": die.mark };
    return el("b.chip", about, minus, text, die.exploded && "!");
  });
  return dice.length > shown.length
    ? [...shown, el("span.term", t("overlay.more_dice", { count: dice.length - shown.length }))]
    : shown;
}

/** @param {Scene} scene @param {Entry} entry @param {string} kind */
function shell(scene, entry, kind) {
  const { state, say } = scene;
  const character = state?.characters[entry.character ?? ""];
  const npc = state?.npcs[entry.npc ?? ""];
  const who = say(entry.who);
  const title = say(entry.title) || (kind ? "" : entry.formula);
  // A progress roll names its track in its sum.
  const whom = entry.whom ?? (entry.progress && entry.way !== "progress" && { progress: entry.progress });
  const names = el(
    "div",
    el("p.card-who", who, whom && ` → ${say(whom)}`),
    squeezed("p.card-title", title, 21),
    termsOf(scene, entry),
  );
  const head = el("div.card-head", avatar(who, character ?? npc), names);
  return el(
    `article.card.panel${kind}`,
    { "data-kind": entry.kind, "data-way": entry.way, class: npc && "by-foe", style: tint(character) },
    head,
  );
}

/** In a pool it counts dice, and there and in a progress roll the first is not added to anything. @param {Entry} entry @param {Modifier} modifier @param {number} place */
function amount({ way }, { value }, place) {
  const figure = !place && (way === "pool" || way === "progress") ? numeral(value) : value ? signed(value) : "+0";
  return way === "pool" ? t("overlay.dice", { dice: figure }) : figure;
}

/** Why the result is not what the dice seem to say. @param {Entry} entry */
function notesOf({ way, formula, dice = [], challenge = [], modifiers = [], total = 0, amended, burned, lifted }) {
  const sum = [...dice, ...modifiers].reduce((sum, { value }) => sum + value, 0);
  return [
    way === "pool" && formula?.endsWith("kl") && t("overlay.lowest"),
    challenge.length > 0 && sum > total && t("overlay.capped", { total }),
    burned && t("overlay.burned", { value: signed(burned) }),
    lifted && t(lifted > 0 ? "overlay.lifted" : "overlay.lowered"),
    amended && !burned && !lifted && t("overlay.amended"),
    [...dice, ...challenge].some((die) => die.typed) && t("overlay.typed"),
  ].map((note) => note && el("span.note", note));
}

/** @param {Scene} scene @param {Entry} entry */
function result({ say }, entry) {
  const { total, against, way, dice = [] } = entry;
  if (total === undefined && !entry.verdict) return null;
  const marked = way ? markedDice(entry) : [];
  const bar = against && [way !== "oracle" && t("overlay.against"), say(against.words)].filter(Boolean).join(" ");
  const sum = el(
    "p.card-sum",
    way !== "oracle" && chips(way ? marked.slice(0, dice.length) : dice),
    (entry.modifiers ?? []).map((it, place) => el("span.term", el("b", amount(entry, it, place)), " ", say(it.words))),
    against && el("span.term.against", `${bar} `, el("b", numeral(against.total))),
    notesOf(entry),
  );
  const match = entry.match && el("b.match", t("overlay.match"));
  const heading = entry.verdict
    ? el("p.card-verdict.mark", say(entry.verdict), match && " ", match)
    : say(entry.title) && el("p.card-formula", entry.formula);
  const rivals = marked
    .slice(dice.length)
    .map(({ face, mark }) => el("b.challenge", { "data-mark": mark }, el("span", face)));
  const versus = rivals.length > 0 && el("p.versus", el("span", t("overlay.against")), rivals);
  const shown = total === undefined ? "" : numeral(total);
  const figure = shown && el("b.card-total", { class: shown.length > 3 ? "long" : null }, shown);
  return el("div.card-result", figure, el("div", heading, sum), versus);
}

/** @param {Scene} scene @param {Entry} entry */
const childrenOf = ({ state }, { id }) => (state?.log ?? []).filter(({ parent, undone }) => parent === id && !undone);

/** A roll as one row of another's card. @param {Scene} scene @param {Entry} entry */
function follow({ say }, { who, title, verdict, tone, total = 0 }) {
  const words = [who, title, verdict].map(say).filter(Boolean).join(" · ");
  return el("li.follow.mark", { "data-tone": tone }, `${words} `, el("b.chip", numeral(total)));
}

/** What came of an entry, and of those that hang on it. @param {Scene} scene @param {Entry} entry @returns {HTMLElement[]} */
function rows(scene, entry) {
  const { say } = scene;
  return [
    ...(entry.chosen ?? []).map((words) => el("li.chosen", say(words))),
    ...(entry.side_rolls ?? []).map(({ words, formula, total, damage }) =>
      el(`li.side-roll${damage ? ".damage" : ""}`, `${say(words)} (${formula}) `, el("b.chip", numeral(total))),
    ),
    ...(entry.lines ?? [])
      .filter((line) => !isGroupResult(line))
      .map((line) => el(`li.line.mark${isDamage(line) ? ".damage" : ""}`, { "data-tone": line.tone }, say(line.words))),
    ...childrenOf(scene, entry).flatMap((child) => {
      if (child.quiet) return [];
      return child.total === undefined ? rows(scene, child) : [follow(scene, child), ...rows(scene, child)];
    }),
  ];
}

/** @param {Scene} scene @param {Entry} entry @param {number} [most] How many consequences to keep: the latest. */
export function buildCard(scene, entry, most = Infinity) {
  const card = shell(scene, entry, "");
  // A group's result takes the place of its leader's, which joins the others below.
  const group = childrenOf(scene, entry)
    .flatMap(({ lines }) => lines)
    .find(isGroupResult);
  const read = group ? /** @type {Entry} */ ({ verdict: group.words, tone: group.tone }) : entry;
  card.dataset.tone = read.tone;
  setAttribute(card, "data-feat", featOf(read));
  const parts = (entry.parts ?? []).map((part) =>
    typeof part === "string" ? part : el("b.chip", numeral(part.total)),
  );
  const text = entry.hidden ? t("overlay.hidden") : scene.say(read.text);
  const all = [...(group ? [follow(scene, entry)] : []), ...rows(scene, entry)];
  const chosen = all.filter((row) => row.matches(".chosen"));
  const rest = all.filter((row) => !chosen.includes(row));
  // Where the head and the result take more room, plain bookkeeping gives way first.
  const plain = entry.way ? rest.filter((row) => (row.dataset.tone ?? "neutral") === "neutral") : [];
  const spared = plain.slice(0, Math.max(0, all.length - most + SPARED_ROWS));
  const list = [...chosen, ...rest.filter((row) => !spared.includes(row)).slice(-most)];
  const body = [
    (text || parts.length > 0) && el("p.card-text", text, parts),
    list.length > 0 && el("ul.card-lines", list),
  ];
  card.append(...el("div", result(scene, read), body.some(Boolean) && el("div.card-body", body)).children);
  return card;
}

/** @param {Scene} scene @returns {Widget} */
export default function cardWidget(scene) {
  const node = el("div.cards");
  const timing = passing(node);
  /** @type {Entry | undefined} */
  let shown;
  /** @type {Entry | undefined} */
  let waiting;
  /** As much of an attack as has been told. @type {Entry | undefined} */
  let told;
  let markup = "";

  /** @param {Entry} entry @param {string} [moment] */
  function show(entry, moment) {
    const card = buildCard(scene, entry, MOST_ROWS);
    const old = new Set([...node.querySelectorAll("li")].map((row) => row.textContent));
    const key = card.dataset.tone + card.textContent;
    if (moment || key !== markup) {
      if (moment) card.dataset.moment = moment;
      if (moment) for (const row of card.querySelectorAll("li")) row.classList.toggle("new", !old.has(row.textContent));
      node.replaceChildren(card);
    }
    [shown, markup] = [entry, key];
    fit(node);
  }

  function clear() {
    timing.clear();
    shown = waiting = told = undefined;
  }

  /** While the dice tumble. @param {Entry} entry */
  function wait(entry) {
    const card = shell(scene, { ...entry, title: scene.say(entry.title) || entry.formula }, ".waiting");
    if (card.textContent !== node.textContent) node.replaceChildren(card);
    waiting = entry;
    fit(node);
  }

  return {
    node,
    passing: true,
    roll({ entry, roll }, ms) {
      // A roll that is read anew comes back as it stood, to be seen changing.
      const earlier = roll !== entry && scene.state?.log.find(({ id }) => id === roll.id);
      if (earlier && (earlier.id !== shown?.id || !node.firstChild)) show(earlier, "new");
      if (earlier) return timing.expire(ms * 12);
      if (entry.parent && entry.parent === shown?.id && !hasCard(entry)) return timing.expire(ms * 12);
      clear();
      // Other titles, such as a blow's, may hold the number that is being rolled.
      if (/^(move|roll|draw)$/.test(entry.kind)) wait(entry);
    },
    tell(entry) {
      show(entry, told ? "grown" : waiting ? "landed" : "new");
      if (!told && entry.total !== undefined) scene.sound(entry.tone);
      [told, waiting] = [entry, undefined];
    },
    draw(frame) {
      const log = scene.state?.log ?? [];
      const find = (/** @type {string | undefined} */ wanted) => log.find(({ id }) => id === wanted);
      if (!node.firstChild) shown = undefined;
      const amended = find(frame?.cues.find(({ kind }) => kind === "amended")?.entry);
      const news = frame && subject(frame);
      const entry = amended ?? cardOf(news, log);
      if (!entry) return waiting ? wait(waiting) : shown && show(told ?? find(shown.id) ?? shown);
      const changed = amended || news?.lines.some(isGroupResult);
      const kind = changed ? "amended" : entry.id === shown?.id ? "grown" : waiting ? "landed" : "new";
      show(entry, kind);
      timing.expire(scene.layout.card_ms);
      if (amended || (entry === news && entry.total !== undefined && !told)) scene.sound(featOf(entry) ?? entry.tone);
      waiting = told = undefined;
    },
    clear: (entries) => (!entries || entries.includes((waiting ?? shown)?.id ?? "")) && clear(),
  };
}
