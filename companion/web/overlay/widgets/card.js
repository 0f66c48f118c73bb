// The card: who, which move, the sum, the outcome, and all that follows from it.
/** @import { Die, Entry, Scene, Widget } from "../types.js" */
import { el } from "../../shared/dom.js";
import { numeral, signed, t } from "../../shared/i18n.js";
import { cardOf, hasCard, isDamage, subject } from "../story.js";
import { avatar, fit, passing, squeezed, tint } from "./parts.js";

const MOST_CHIPS = 14;
const MOST_ROWS = 8;

/** @param {Die[]} dice */
function chips(dice) {
  const shown = dice.slice(0, dice.length > MOST_CHIPS ? MOST_CHIPS - 2 : MOST_CHIPS).map((die) => {
    const { sides, face } = die;
    const coin = face ? "overlay.heads" : "overlay.tails";
    const text = sides === "f" ? "−0+"[face + 1] : sides === "c" ? t(coin) : face;
    const minus = die.value < 0 && face > 0 ? "−" : "";
    return el("b.chip", { class: die.dropped || die.rerolled ? "dropped" : null }, minus, text, die.exploded && "!");
  });
  return dice.length > shown.length
    ? [...shown, el("span.term", t("overlay.more_dice", { count: dice.length - shown.length }))]
    : shown;
}

/** @param {Scene} scene @param {Entry} entry @param {string} kind */
function shell({ state, say }, entry, kind) {
  const character = state?.characters[entry.character ?? ""];
  const npc = state?.npcs[entry.npc ?? ""];
  const who = say(entry.who);
  const title = say(entry.title) || (kind ? "" : entry.formula);
  const names = el(
    "div",
    el("p.card-who", who, entry.whom && ` → ${say(entry.whom)}`),
    squeezed("p.card-title", title, 21),
  );
  const head = el("div.card-head", avatar(who, character ?? npc), names);
  return el(
    `article.card.panel${kind}`,
    { "data-kind": entry.kind, class: npc && "by-foe", style: tint(character) },
    head,
  );
}

/** @param {Scene} scene @param {Entry} entry */
function result({ say }, entry) {
  const { total, against, dice = [] } = entry;
  if (total === undefined && !entry.verdict) return null;
  const notes = [entry.amended && "amended", dice.some((die) => die.typed) && "typed"];
  const sum = el(
    "p.card-sum",
    chips(dice),
    (entry.modifiers ?? []).map(({ value, words }) =>
      el("span.term", el("b", value ? signed(value) : "+0"), " ", say(words)),
    ),
    against &&
      el("span.term.against", `${t("overlay.against")} ${say(against.words)} `, el("b", numeral(against.total))),
    notes.map((note) => note && el("span.note", t(`overlay.${note}`))),
  );
  const heading = entry.verdict
    ? el("p.card-verdict.mark", say(entry.verdict))
    : say(entry.title) && el("p.card-formula", entry.formula);
  const shown = total === undefined ? "" : numeral(total);
  const figure = shown && el("b.card-total", { class: shown.length > 3 ? "long" : null }, shown);
  return el("div.card-result", figure, el("div", heading, sum));
}

/** What came of an entry, and of those that hang on it. @param {Scene} scene @param {Entry} entry @returns {HTMLElement[]} */
function rows(scene, entry) {
  const { say } = scene;
  const children = (scene.state?.log ?? []).filter(({ parent, undone }) => parent === entry.id && !undone);
  return [
    ...(entry.chosen ?? []).map((words) => el("li.chosen", say(words))),
    ...(entry.side_rolls ?? []).map(({ words, formula, total, damage }) =>
      el(`li.side-roll${damage ? ".damage" : ""}`, `${say(words)} (${formula}) `, el("b.chip", numeral(total))),
    ),
    ...(entry.lines ?? []).map((line) =>
      el(`li.line.mark${isDamage(line) ? ".damage" : ""}`, { "data-tone": line.tone }, say(line.words)),
    ),
    ...children.flatMap((child) => {
      if (child.quiet) return [];
      if (child.total === undefined) return rows(scene, child);
      const words = [child.who, child.title, child.verdict].map(say).filter(Boolean).join(" · ");
      const row = el("li.follow.mark", { "data-tone": child.tone }, `${words} `, el("b.chip", numeral(child.total)));
      return [row, ...rows(scene, child)];
    }),
  ];
}

/** @param {Scene} scene @param {Entry} entry @param {number} [most] How many consequences to keep: the latest. */
export function buildCard(scene, entry, most = Infinity) {
  const card = shell(scene, entry, "");
  card.dataset.tone = entry.tone;
  const parts = (entry.parts ?? []).map((part) =>
    typeof part === "string" ? part : el("b.chip", numeral(part.total)),
  );
  const text = entry.hidden ? t("overlay.hidden") : scene.say(entry.text);
  const all = rows(scene, entry);
  const chosen = all.filter((row) => row.matches(".chosen"));
  const list = [...chosen, ...all.filter((row) => !chosen.includes(row)).slice(-most)];
  const body = [
    (text || parts.length > 0) && el("p.card-text", text, parts),
    list.length > 0 && el("ul.card-lines", list),
  ];
  card.append(...el("div", result(scene, entry), body.some(Boolean) && el("div.card-body", body)).children);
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
    roll({ entry }, ms) {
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
      const kind = amended ? "amended" : entry.id === shown?.id ? "grown" : waiting ? "landed" : "new";
      show(entry, kind);
      timing.expire(scene.layout.card_ms);
      if (amended || (entry === news && entry.total !== undefined && !told)) scene.sound(entry.tone);
      waiting = told = undefined;
    },
    clear: (entries) => (!entries || entries.includes((waiting ?? shown)?.id ?? "")) && clear(),
  };
}
