// A card for each character: the tracks that the game calls vital, the state in words, injuries and conditions.
/** @import { Character, Gauge, Scene, Widget } from "../types.js" */
import { HARM_TIMES, clockFace } from "../../shared/clock-face.js";
import { el } from "../../shared/dom.js";
import { inOrder } from "../../shared/frames.js";
import { numeral, signed, t } from "../../shared/i18n.js";
import { avatar, bar, conditionsOf, fitList, keyed, markChange, moment, squeezed, tags, tint } from "./parts.js";

const MOMENTS = ["blow", "heal", "revival", "down", "death"];
const MOST_BOXES = 12;
const MOST_INJURIES = 3;

/** @param {Scene} scene @param {Character} character */
function modelOf(scene, character) {
  const [{ pack, say }, { name, colour, portrait, status, tracks, maxima, injuries }] = [scene, character];
  /** @type {Gauge[]} */
  const gauges = Object.entries(pack?.tracks ?? {}).map(([id, { name, style, segments, high_is_bad: bad }]) => ({
    id,
    name,
    style,
    bad,
    value: tracks[id],
    max: segments ?? maxima[id],
  }));
  const hurts = Object.values(injuries).map(({ words, dormant }) => ({ dormant, text: say(words) }));
  const [{ fate, tone }, conditions] = [status, conditionsOf(scene, character)];
  return { name, colour, portrait, gauges, hurts, conditions, fate, tone, words: say(status.words) };
}

/** @param {Gauge} gauge @param {number} was */
function drawGauge({ id, name, style, value, max, bad }, was) {
  const about = { "data-track": id, "data-value": value, class: bad ? "high-is-bad" : null };
  if (style === "clock") {
    const face = clockFace({
      segments: max,
      filled: value,
      unequal: true,
      hole: 0.56,
      label: `${name} ${value}/${max}`,
    });
    markChange(face, was, value);
    return el("div.harm", about, face, el("b", value > max ? "†" : max === 6 ? HARM_TIMES[value] : value));
  }
  const label = el("span.track-name", name);
  if (style === "boxes" && max <= MOST_BOXES) {
    const boxes = el("span.boxes", { role: "img", "aria-label": `${value}/${max}` });
    for (let i = 0; i < max; i++) boxes.append(el(i < value ? "i.filled" : "i"));
    markChange(boxes, was, value);
    return el("div.track", about, label, boxes);
  }
  if (style === "number") return el("div.track", about, label, el("b", numeral(value)));
  return el("div.track.wide", about, label, el("b", numeral(value), el("small", `/${max}`)), bar(value, was, max));
}

/** @param {Scene} scene @param {string | null} [only] One character's id. @returns {Widget} */
export default function partyWidget(scene, only) {
  const node = el("div.party.list");
  /** @type {Map<HTMLElement, number>} */
  const swings = new Map();
  /** What the mechanisms add. @type {HTMLElement[]} */
  let extras = [];
  const update = keyed(scene, node, (/** @type {ReturnType<typeof modelOf>} */ model, was) => {
    const before = model.gauges.map(({ value }, i) => was?.gauges[i]?.value ?? value);
    const gauges = model.gauges.map((gauge, i) => drawGauge(gauge, before[i]));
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
    swings.set(card, model.gauges.map(({ value }, i) => value - before[i]).find(Boolean) ?? 0);
    return card;
  });
  return {
    node,
    draw(frame) {
      const party = inOrder(scene.state?.characters ?? {}).filter(([id, { retired }]) =>
        only ? id === only : !retired,
      );
      const find = update(
        party.map(([id, character]) => [id, modelOf(scene, character)]),
        frame,
      );
      party.forEach(([id]) => find(id)?.setAttribute("data-character", id));
      for (const extra of extras) extra.remove();
      extras = only || !scene.state ? [] : scene.hooks.flatMap((hooks) => hooks.party?.() || []);
      node.append(...extras);
      fitList(node);
      for (const [id] of frame ? party : []) {
        const kinds = frame?.cues.filter((cue) => cue.character === id).map((cue) => cue.kind);
        const [kind, card] = [MOMENTS.filter((name) => kinds?.includes(name)).pop(), find(id)];
        if (!kind || !card) continue;
        const swing = swings.get(card);
        moment(card, kind, swing && MOMENTS.indexOf(kind) < 2 ? signed(swing) : t(`overlay.${kind}`));
        scene.sound(kind);
      }
      swings.clear();
    },
  };
}
