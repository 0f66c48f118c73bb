// The turn order: the round, who acts now and who is next, or who has had the spotlight.
/** @import { Scene, State, Widget } from "../types.js" */
import { el } from "../../shared/dom.js";
import { numeral, t } from "../../shared/i18n.js";
import { makeRoom } from "../room.js";
import { numbered } from "./fighters.js";
import { avatar, fit, isBoxed, keyed, tint } from "./parts.js";

const [FEWEST, MOST] = [3, 16];
/** It leaves fighters out before it shrinks further than this. */
const SMALLEST = 0.8;

/** @param {State} state @param {string} id */
function modelOf({ characters, npcs, turns }, id) {
  const [character, npc] = [characters[id], npcs[id]];
  const { name, portrait, status } = character ?? npc;
  // A foe's numbers are hidden at once, while the order may still be waiting in the queue.
  const score = character || "hp" in npc || "harm" in npc ? turns.scores?.[id] : undefined;
  const [now, fate] = [id === turns.now, npc?.dead ? "dead" : status?.fate];
  return {
    id,
    name,
    portrait,
    colour: character?.colour,
    foe: !character,
    score,
    fate,
    now,
    had: turns.had?.includes(id),
  };
}

/** @typedef {ReturnType<typeof modelOf>} Fighter */

/** Whoever acts now, then those to come. @param {Fighter[]} all */
function upcoming(all) {
  const at = Math.max(
    0,
    all.findIndex(({ now }) => now),
  );
  const next = [...all.slice(at), ...all.slice(0, at)].filter(({ now, fate }) => now || fate !== "dead");
  const rank = (/** @type {Fighter} */ { now, had }) => (now ? 0 : had ? 2 : 1);
  return next.sort((one, other) => rank(one) - rank(other));
}

/** @param {Fighter} fighter @param {Fighter | null} [was] */
function drawFighter(fighter, was) {
  const { id, name, foe, score, fate, now, had } = fighter;
  const about = { "data-fighter": id, "data-fate": fate, "aria-current": now || null, style: tint(fighter) };
  const node = el(
    "li.fighter",
    about,
    avatar(name, fighter),
    numbered("p.fighter-name", name),
    score !== undefined && el("b.fighter-score", numeral(score)),
    had && !now && el("b.fighter-had.mark", { role: "img", "aria-label": t("overlay_fight.had"), "data-tone": "good" }),
  );
  const marks = { enemy: foe, now, had: had && !now, new: now && was !== undefined && !was?.now };
  for (const [mark, on] of Object.entries(marks)) node.classList.toggle(mark, Boolean(on));
  return node;
}

/** @param {Scene} scene @returns {Widget} */
export default function turnsWidget(scene) {
  const [head, list, more] = [el("div.turns-head"), el("ol.fighters"), el("b.turns-more")];
  const [node, panel] = [el("div.turn-order"), el("div.turns.panel", head, list, more)];
  const update = keyed(scene, list, drawFighter);
  const updateRound = keyed(scene, head, (/** @type {number} */ round, was) =>
    el("p.turns-round", { class: was ? "new" : null }, el("span", t("overlay_fight.round")), " ", el("b", round)),
  );
  return {
    node,
    draw(frame) {
      const { state } = scene;
      const known = state?.turns.order?.filter((id) => state.characters[id] ?? state.npcs[id]) ?? [];
      const all = state ? known.map((id) => modelOf(state, id)) : [];
      if (!all.length) panel.remove();
      else if (!panel.parentNode) node.append(panel);
      updateRound(all.length ? [["round", state?.turns.round ?? 1]] : [], frame);
      for (let most = Math.min(all.length, isBoxed(node) ? MOST : Infinity); ; most--) {
        const shown = most < all.length ? upcoming(all).slice(0, most) : all;
        update(
          shown.map((fighter) => [fighter.id, fighter]),
          frame,
        );
        more.textContent = shown.length < all.length ? `+${all.length - shown.length}` : "";
        if (fit(node) > SMALLEST || most <= FEWEST) break;
      }
      makeRoom(scene.layout);
    },
  };
}
