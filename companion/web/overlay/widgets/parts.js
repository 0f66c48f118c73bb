// What several widgets are made of.
/** @import { Badge, Being, Entry, Frame, Scene } from "../types.js" */
import { el } from "../../shared/dom.js";
import { pictureUrl } from "../../shared/http.js";
import { inkOn } from "../ink.js";

const MOST_TAGS = 3;

/** Shrinks a widget's text until it fits the room that the page gives it, and says how far. @param {HTMLElement} node */
export function fit(node) {
  const { maxHeight, maxWidth } = getComputedStyle(node.parentElement ?? node);
  const over = () => node.offsetHeight > parseFloat(maxHeight) + 1 || node.offsetWidth > parseFloat(maxWidth) + 1;
  let size = 1;
  node.style.fontSize = "";
  while (size > 0.35 && over()) node.style.fontSize = `${(size *= 0.94)}em`;
  return size;
}

/** Whether its room is limited. The watch page scrolls, and leaves nothing out. @param {HTMLElement} node */
export const isBoxed = (node) => getComputedStyle(node.parentElement ?? node).maxHeight !== "none";

/** Fits a list in as many columns as leave it largest. @param {HTMLElement} node */
export function fitList(node) {
  const attempt = (/** @type {number} */ columns) => {
    node.style.setProperty("--rows", String(Math.ceil(node.children.length / columns) || 1));
    return fit(node);
  };
  if (attempt(1) > 0.8) return;
  const sizes = [1, 2, 3, 4].map(attempt);
  attempt(sizes.indexOf(Math.max(...sizes)) + 1);
}

/** @param {{ colour?: string }} [owner] */
export const tint = (owner) => (owner?.colour ? { "--colour": owner.colour, "--on-colour": inkOn(owner.colour) } : {});

/** A name, set smaller if it would not fit two lines of about `letters`. @param {string} selector @param {number} letters */
export function squeezed(selector, text = "", letters = 12) {
  const needed = Math.max(text.length / 1.8, ...text.split(/[\s-]/).map((word) => word.length));
  return el(selector, { style: { "--squeeze": Math.max(0.75, Math.min(1, letters / needed)) } }, text);
}

/** The portrait, or else an initial. @param {string} name @param {{ portrait?: string }} [character] */
export function avatar(name, character) {
  const node = el("span.avatar", { "aria-hidden": true }, /[\p{L}\p{N}]/u.exec(name)?.[0] ?? "");
  if (character?.portrait) {
    pictureUrl(character.portrait).then((src) => src && node.replaceChildren(el("img", { src, alt: "" })));
  }
  return node;
}

/** @param {number} value @param {number} was @param {number} max */
export function bar(value, was, max) {
  const share = (/** @type {number} */ n) => Math.max(0, Math.min(1, n / max));
  return el("span.bar", { style: { "--share": share(value), "--was": share(was) } });
}

/** A row of boxes that fill by `each` ticks. @param {number} ticks @param {number} was @param {number} length @param {number} each */
export function tickBoxes(ticks, was, length, each) {
  const row = el("span.ticks", { role: "img", "aria-label": `${Math.floor(ticks / each)}/${length}` });
  for (let box = 0; box < length; box++) {
    const share = Math.max(0, Math.min(1, ticks / each - box));
    // A box has room for four strokes, however many ticks it takes.
    row.append(el("i", { "data-strokes": share === 1 ? 4 : Math.min(3, Math.ceil(share * 4)) }));
  }
  if (ticks > was) markChange(row, Math.floor(was / each), Math.ceil(ticks / each));
  return row;
}

/** What was picked before a roll, such as its position and effect. @param {Scene} scene @param {Entry} entry */
export function termsOf({ say }, { terms_picked: terms }) {
  const picked = terms?.map(({ id, words, tone }) => el("li", { "data-term": id, "data-tone": tone }, say(words)));
  return picked && el("ul.terms", picked);
}

/** What a sheet's track that fills has cost, if anything: the vital track that rose with it. @param {Scene} scene @param {Entry} entry @param {string[]} path */
export function tollOf({ pack }, { effects }, [collection, sheet, , filled]) {
  const tracks = (collection === "sheets" ? pack?.sheets[sheet] : pack)?.tracks ?? {};
  const toll = effects.find(({ path: [, id, part, track], before, after }) => {
    return id === sheet && part === "tracks" && track !== filled && tracks[track]?.high_is_bad && after > before;
  });
  const bad = Boolean(tracks[filled]?.high_is_bad);
  return { bad, toll: bad && toll ? { ...toll, name: tracks[toll.path[3]].name } : undefined };
}

/** @param {Scene} scene @param {Partial<Being>} being @returns {Badge[]} */
export const conditionsOf = ({ say, pack }, { conditions = [], made_up: own }) =>
  conditions.map((id) => ({ name: own?.[id]?.name ?? say({ pack: `conditions.${id}.name` }), tone: pack?.tones[id] }));

/** The latest conditions, and a count of the rest. @param {Badge[]} all */
export function tags(all, before = all) {
  const shown = all.slice(-MOST_TAGS).map(({ name, tone }) => {
    return el(`li.condition${before.some((old) => old.name === name) ? "" : ".new"}`, { "data-tone": tone }, name);
  });
  const rest = all.length - shown.length;
  return shown.length > 0 && el("ul.conditions", shown, rest > 0 && el("li.condition", `+${rest}`));
}

/**
 * Keeps `node`'s children in step with a list, and rebuilds only those whose model has changed.
 * `build` gets the old model too (null for a newcomer) unless nothing may animate.
 * @template Model @param {Scene} scene @param {HTMLElement} node @param {(model: Model, was?: Model | null) => HTMLElement} build
 */
export function keyed(scene, node, build) {
  /** @type {Map<string, { model: Model, key: string, child: HTMLElement }>} */
  let known = new Map();
  /** @param {[string, Model][]} models @param {Frame} [frame] */
  return (models, frame) => {
    const old = known;
    known = new Map();
    for (const [id, model] of models) {
      const [was, key] = [old.get(id), scene.wording + JSON.stringify(model)];
      const before = frame && (was?.model ?? null);
      known.set(id, was?.key === key ? was : { model, key, child: build(model, before) });
    }
    for (const [id, { child }] of old) if (known.get(id)?.child !== child) child.remove();
    [...known.values()].forEach(
      ({ child }, i) => node.children[i] === child || node.insertBefore(child, node.children[i]),
    );
    return (/** @type {string} */ id = "") => known.get(id)?.child;
  };
}

/** Marks a passing moment for the CSS, with a badge. @param {HTMLElement} node @param {string} kind @param {string} text */
export function moment(node, kind, text) {
  const badge = el("b.moment", text);
  node.querySelector(".moment")?.remove();
  node.append(badge);
  node.dataset.moment = kind;
  setTimeout(() => {
    if (badge.parentNode) delete node.dataset.moment;
    badge.remove();
  }, 3000);
}

/** Marks the segments between two values as just filled or emptied. @param {Element} holder @param {number} was @param {number} now */
export function markChange(holder, was, now) {
  [...holder.children].slice(Math.max(0, Math.min(was, now)), Math.max(0, was, now)).forEach((segment, i) => {
    if (!segment.matches("path, i")) return;
    segment.classList.add(now > was ? "gained" : "lost");
    /** @type {HTMLElement} */ (segment).style.setProperty("--turn", String(i));
  });
}

/** Shows one thing in `node` for a while. A timer removes it, since a hidden page's animations stand still. @param {HTMLElement} node */
export function passing(node) {
  let timer = 0;
  const clear = () => (clearTimeout(timer), node.replaceChildren(), node.classList.remove("leaving"));
  /** @param {number} ms */
  const expire = (ms) => {
    clearTimeout(timer);
    node.classList.remove("leaving");
    timer = setTimeout(() => {
      node.classList.add("leaving");
      timer = setTimeout(clear, 400);
    }, ms);
  };
  return { clear, expire };
}
