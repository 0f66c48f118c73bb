// The card: who, which move, the sum, the outcome, and all that follows from it.
/** @import { Die, Entry, Modifier, Scene, TrayDie, Widget } from "../types.js" */
import { el, setAttribute } from "../../shared/dom.js";
import { dotted, numeral, signed, t } from "../../shared/i18n.js";
import { cardOf, hasCard, isGroupResult, subject, titleOf } from "../story.js";
import { asTold, featOf, markedDice } from "../ways.js";
import { familyOf, fitCard, rowsOf } from "./lines.js";
import { avatar, fit, passing, squeezed, termsOf, tint, tollOf } from "./parts.js";

const MOST_CHIPS = 14;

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
  const [name, purpose] = titleOf(entry).map(say);
  const title = name || (kind ? "" : entry.formula);
  // A progress roll names its track in its sum.
  const whom = entry.whom ?? (entry.progress && entry.way !== "progress" && { progress: entry.progress });
  const names = el(
    "div",
    el("p.card-who", who, whom && ` → ${say(whom)}`),
    squeezed("p.card-title", title, 21),
    purpose && el("p.card-purpose", purpose),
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

/** The first track that any of these entries filled, and what that cost. @param {Scene} scene @param {Entry[]} family */
function milestoneOf(scene, family) {
  for (const entry of family) {
    const path = entry.set_off?.find(({ full }) => full)?.path;
    if (!path) continue;
    const [collection, id, , track] = path;
    const shared = collection === "sheets";
    const name = scene.say({ pack: `${shared ? `sheets.${id}.` : ""}tracks.${track}.name` });
    const owner = shared
      ? scene.state?.sheets[id]?.fields.name
      : id !== family[0].character && scene.say({ character: id });
    const [full, { bad, toll }] = [t("overlay.track_full", { track: name }), tollOf(scene, entry, path)];
    const [small, large] = toll ? [full, `${toll.name} ${toll.after}`] : ["", full];
    return { small: dotted(owner, small), large, tone: bad ? "bad" : "good" };
  }
  return undefined;
}

/** @param {{ small: string, large: string, tone: string }} milestone */
const banner = ({ small, large, tone }) =>
  el("div.milestone", { "data-tone": tone }, small && el("p", small), squeezed("p.milestone-text", large, 20));

/** The filled track that asked for this answer, where no move did. @param {Scene} scene @param {Entry} [answer] */
function askedBy(scene, answer) {
  const asked = answer?.kind === "answer" && !answer.move && scene.state?.log.find(({ id }) => id === answer.parent);
  return asked ? milestoneOf(scene, familyOf(scene, asked)) : undefined;
}

/** Such an answer, as the trauma that is picked, airs by itself. @param {Scene} scene @param {Entry} answer */
function answerCard(scene, answer) {
  const milestone = askedBy(scene, answer);
  if (!milestone) return undefined;
  const said = answer.chosen.length ? answer.chosen : answer.lines.map(({ words }) => words);
  const card = shell(scene, { ...answer, title: milestone.large }, "");
  card.dataset.tone = "neutral";
  card.append(banner({ ...milestone, small: "", large: scene.say(said) }));
  return card;
}

/** A group's result takes the place of its leader's, and the outcome's text follows it. @param {Entry[]} family */
function groupResult(family) {
  const lines = family.flatMap(({ lines = [] }) => lines);
  const place = lines.findIndex(isGroupResult);
  if (place < 0) return undefined;
  const [{ words, tone }, next] = [lines[place], lines[place + 1]?.words];
  return /** @type {Entry} */ ({ verdict: words, tone, text: Object(next).pack && next });
}

/** @param {Scene} scene @param {Entry} entry */
export function buildCard(scene, entry) {
  const [card, family] = [shell(scene, entry, ""), familyOf(scene, entry)];
  const read = groupResult(family) ?? asTold(entry);
  card.dataset.tone = read.tone;
  setAttribute(card, "data-feat", featOf(read));
  const parts = (entry.parts ?? []).map((part) =>
    typeof part === "string" ? part : el("b.chip", numeral(part.total)),
  );
  const text = entry.hidden ? t("overlay.hidden") : scene.say(read.text);
  const [list, milestone] = [rowsOf(scene, family, read), milestoneOf(scene, family)];
  const body = [
    (text || parts.length > 0) && el("p.card-text", text, parts),
    list.length > 0 && el("ul.card-lines", list),
  ];
  const below = [milestone && banner(milestone), body.some(Boolean) && el("div.card-body", body)];
  card.append(...el("div", result(scene, read), below).children);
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
    const card = answerCard(scene, entry) ?? buildCard(scene, entry);
    const old = new Set([...node.querySelectorAll("li")].map((row) => row.textContent));
    const key = card.dataset.tone + card.textContent;
    if (moment || key !== markup) {
      if (moment) card.dataset.moment = moment;
      if (moment) for (const row of card.querySelectorAll("li")) row.classList.toggle("new", !old.has(row.textContent));
      node.replaceChildren(card);
    }
    [shown, markup] = [entry, key];
    fitCard(node);
  }

  function clear() {
    timing.clear();
    shown = waiting = told = undefined;
  }

  /** While the dice tumble. @param {Entry} entry */
  function wait(entry) {
    const card = shell(scene, scene.say(entry.title) ? entry : { ...entry, title: entry.formula }, ".waiting");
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
      const entry = amended ?? (askedBy(scene, news) ? news : cardOf(news, log));
      if (!entry) return waiting ? wait(waiting) : shown && show(told ?? find(shown.id) ?? shown);
      const changed = amended || news?.lines.some(isGroupResult);
      const kind = changed ? "amended" : entry.id === shown?.id ? "grown" : waiting ? "landed" : "new";
      show(entry, kind);
      timing.expire(scene.layout.card_ms);
      if (amended || (entry === news && entry.total !== undefined && !told))
        scene.sound(featOf(entry) ?? asTold(entry).tone);
      waiting = told = undefined;
    },
    clear: (entries) => (!entries || entries.includes((waiting ?? shown)?.id ?? "")) && clear(),
  };
}
