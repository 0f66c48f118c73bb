// A card for each character: the tracks that the game calls vital, the state in words, injuries and conditions.
/** @import { Character, Scene, Widget } from "../types.js" */
import { el } from "../../shared/dom.js";
import { inOrder } from "../../shared/frames.js";
import { signed, t } from "../../shared/i18n.js";
import { alarmOf, drawGauge, gaugesOf, swingOf } from "./gauges.js";
import { avatar, conditionsOf, fitList, keyed, moment, squeezed, tags, tint } from "./parts.js";

const MOMENTS = ["blow", "heal", "revival", "down", "death"];
const MOST_INJURIES = 3;

/** @param {Scene} scene @param {Character} character */
function modelOf(scene, character) {
  const [{ pack, say }, { name, colour, portrait, status, injuries }] = [scene, character];
  const gauges = gaugesOf(pack?.tracks ?? {}, character);
  const hurts = Object.values(injuries).map(({ words, dormant }) => ({ dormant, text: say(words) }));
  const [{ fate, tone }, conditions] = [status, conditionsOf(scene, character)];
  return { name, colour, portrait, gauges, hurts, conditions, fate, tone, words: say(status.words) };
}

/** @param {Scene} scene @param {string | null} [only] One character's id. @returns {Widget} */
export default function partyWidget(scene, only) {
  const node = el("div.party.list");
  /** @type {Map<HTMLElement, ReturnType<typeof swingOf>>} */
  const swings = new Map();
  /** What the mechanisms add. @type {HTMLElement[]} */
  let extras = [];
  const update = keyed(scene, node, (/** @type {ReturnType<typeof modelOf>} */ model, was) => {
    const gauges = model.gauges.map((gauge) => drawGauge(gauge, was?.gauges));
    const hurts = model.hurts
      .slice(-MOST_INJURIES)
      .map(({ text, dormant }) => el(dormant ? "li.injury.dormant" : "li.injury", text));
    if (model.hurts.length > hurts.length) hurts.push(el("li.injury", `+${model.hurts.length - hurts.length}`));
    const faces = gauges.filter((gauge) => gauge.matches(".harm"));
    const body = el(
      "div.character-body",
      squeezed("p.character-name", model.name, faces.length ? 10 : 17),
      model.words && el("p.character-status", model.words),
      gauges.filter((gauge) => gauge.matches(".track")),
      hurts.length > 0 && el("ul.injuries", hurts),
      tags(model.conditions, was?.conditions),
    );
    const about = { "data-tone": model.tone, "data-fate": model.fate, style: tint(model) };
    const card = el("div.character.panel", about, avatar(model.name, model), body, faces);
    swings.set(card, swingOf(model.gauges, was?.gauges));
    return card;
  });
  return {
    node,
    draw(frame) {
      const party = inOrder(scene.state?.characters ?? {}).filter(([id, { retired }]) =>
        only ? id === only : !retired,
      );
      const models = new Map(party.map(([id, character]) => [id, modelOf(scene, character)]));
      const find = update([...models], frame);
      party.forEach(([id]) => find(id)?.setAttribute("data-character", id));
      for (const extra of extras) extra.remove();
      extras = only || !scene.state ? [] : scene.hooks.flatMap((hooks) => hooks.party?.() || []);
      node.append(...extras);
      fitList(node);
      for (const [id, { gauges }] of frame ? models : []) {
        const kinds = frame?.cues.filter((cue) => cue.character === id).map((cue) => cue.kind);
        const [kind, card] = [MOMENTS.filter((name) => kinds?.includes(name)).pop(), find(id)];
        if (!card) continue;
        const [swing, alarm] = [swings.get(card), frame && alarmOf(scene, frame, id, gauges)];
        const own = alarm ?? (!kind && swing);
        if (kind && MOMENTS.indexOf(kind) > 1) moment(card, kind, t(`overlay.${kind}`));
        else if (own) moment(card, own.kind, own.text);
        else if (kind) moment(card, kind, swing ? signed(swing.by) : t(`overlay.${kind}`));
        if (kind) scene.sound(kind);
      }
      swings.clear();
    },
  };
}
