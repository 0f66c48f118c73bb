// A card for each foe, with as much as the GM lets the table see.
/** @import { Entry, Npc, Scene, State, Widget } from "../types.js" */
import { el } from "../../shared/dom.js";
import { inOrder } from "../../shared/frames.js";
import { numeral, signed, t } from "../../shared/i18n.js";
import { makeRoom } from "../room.js";
import { isAttack, subject } from "../story.js";
import { numbered } from "./fighters.js";
import { avatar, bar, conditionsOf, fitList, isBoxed, keyed, moment, tags } from "./parts.js";

const MOST = 14;

/** @param {Scene} scene @param {Npc} npc */
function modelOf(scene, npc) {
  // The GM may declare a foe dead whatever its wounds say.
  const seen = npc.dead ? { name: npc.name, portrait: npc.portrait } : npc;
  const { name, portrait, status, hp, max_hp: max = 0, harm } = /** @type {Npc} */ (seen);
  const words = npc.dead ? t("status.dead") : scene.say(status && (npc.words ?? status.words));
  const fate = npc.dead ? "dead" : status?.fate;
  return { name, portrait, hp, max, harm, words, fate, tone: status?.tone, conditions: conditionsOf(scene, npc) };
}

/** @typedef {ReturnType<typeof modelOf>} Foe */

/** @param {Foe} foe @param {Foe | null} [was] */
function drawFoe(foe, was) {
  const { name, hp, max, harm, words, fate, tone, conditions } = foe;
  const figure =
    hp === undefined
      ? harm !== undefined && el("b.foe-number", el("small", `${t("overlay_fight.harm")} `), numeral(harm))
      : el("b.foe-number", numeral(hp), el("small", `/${max}`));
  const body = el(
    "div.foe-body",
    numbered("p.foe-name", name),
    (words || figure) && el("div.foe-state", el("p.foe-status", words), figure),
    hp !== undefined && bar(hp, was?.hp ?? hp, max),
    tags(conditions, was?.conditions),
  );
  const about = { "data-tone": tone, "data-fate": fate, class: was === null ? "new" : null };
  return el("div.foe.panel", about, avatar(name, foe), body);
}

/** Its kind and its badge. A number that comes into view is no blow. @param {Foe} foe @param {Foe} was @param {boolean} struck */
function momentOf(foe, was, struck) {
  const worded = (/** @type {string} */ kind) => [kind, t(`overlay.${kind}`)];
  if (foe.fate === "dead" && was.fate !== "dead") return worded("death");
  const [lost, taken] = [Number(was.hp) - Number(foe.hp), Number(foe.harm) - Number(was.harm)];
  if (lost || taken) return [(lost || taken) > 0 ? "blow" : "heal", signed(lost ? -lost : taken)];
  return struck ? worded("blow") : null;
}

/** Those in the turn order, and whoever else has been attacked in this fight. @param {State} state */
function fighting({ turns, log }) {
  const began = log.map(({ fight, undone }) => fight === "start" && !undone).lastIndexOf(true);
  const attacks = turns.order ? log.slice(began + 1).filter((entry) => !entry.undone && isAttack(entry)) : [];
  return [...(turns.order ?? []), ...attacks.map(({ target }) => target)];
}

/** In a crowd: whoever acts or was last aimed at, then the living. @param {State} state @param {[string, Npc][]} foes */
function foremost({ turns, log }, foes) {
  const aimed = log.filter((/** @type {Entry} */ { target }) => foes.some(([id]) => id === target)).pop()?.target;
  /** @type {(foe: [string, Npc]) => number} */
  const rank = ([id, { dead }]) => (id === turns.now || id === aimed ? 0 : dead ? 2 : 1);
  const kept = [...foes].sort((one, other) => rank(one) - rank(other)).slice(0, MOST - 1);
  return foes.filter((foe) => kept.includes(foe));
}

/** @param {Scene} scene @param {() => boolean} always Whether it shows foes outside a fight too. @returns {Widget} */
export default function foesWidget(scene, always) {
  const node = el("div.foes.list");
  const more = el("p.foes-more.panel");
  const update = keyed(scene, node, drawFoe);
  /** @type {Map<string, Foe>} */
  let before = new Map();
  return {
    node,
    draw(frame) {
      const { state } = scene;
      const wanted = state ? fighting(state) : [];
      const all = inOrder(state?.npcs ?? {}).filter(([id]) => always() || wanted.includes(id));
      const shown = state && all.length > MOST && isBoxed(node) ? foremost(state, all) : all;
      const foes = new Map(shown.map(([id, npc]) => [id, modelOf(scene, npc)]));
      more.remove();
      const find = update([...foes], frame);
      more.textContent = t("overlay_fight.more", { count: all.length - shown.length });
      if (shown !== all) node.append(more);
      fitList(node);
      makeRoom(scene.layout);
      const entry = frame && subject(frame);
      for (const [id, foe] of foes) {
        const card = /** @type {HTMLElement} */ (find(id));
        card.dataset.foe = id;
        card.classList.toggle("now", id === state?.turns.now);
        const struck = Boolean(entry && isAttack(entry) && entry.target === id);
        const [kind, badge] = (frame && momentOf(foe, before.get(id) ?? foe, struck)) || [];
        if (!kind) continue;
        moment(card, kind, badge);
        scene.sound(kind);
      }
      before = foes;
    },
  };
}
