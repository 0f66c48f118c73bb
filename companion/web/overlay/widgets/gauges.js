// A sheet's vital tracks, and the badge that tells how they have moved.
/** @import { ById, Character, Frame, Gauge, Scene, VitalTrack } from "../types.js" */
import { HARM_TIMES, clockFace } from "../../shared/clock-face.js";
import { el } from "../../shared/dom.js";
import { numeral, signed, t } from "../../shared/i18n.js";
import { bar, markChange, tickBoxes, tollOf } from "./parts.js";

const MOST_BOXES = 12;
const MOST_STEPS = 20;
const TICKS = 4;

/** Those of the tracks that this sheet has. @param {ById<VitalTrack>} listed @param {Pick<Character, "tracks" | "maxima">} sheet @returns {Gauge[]} */
export const gaugesOf = (listed, { tracks, maxima }) =>
  Object.entries(listed)
    .filter(([id]) => id in tracks)
    .map(([id, track]) => ({ ...track, id, value: tracks[id], max: track.segments ?? maxima[id] }));

/** @param {Gauge} gauge @param {Gauge[]} [before] */
const valueBefore = ({ id, value }, before) => before?.find((old) => old.id === id)?.value ?? value;

/** One box for each step, filled from 0 to the value. @param {Gauge} gauge @param {number} was @param {number} least */
function boxes({ value, max }, was, least) {
  const row = el("span.boxes", { role: "img", "aria-label": `${value}/${max}` });
  for (let step = least; step < max; step++) {
    const filled = step < 0 ? step >= value : step < value;
    row.append(el(`i${filled ? ".filled" : ""}${step < 0 ? ".below" : ""}`));
  }
  markChange(row, was - least, value - least);
  return row;
}

/** @param {Gauge} gauge @param {Gauge[]} [before] */
export function drawGauge(gauge, before) {
  const { id, name, style, value, min, max, state } = gauge;
  const was = valueBefore(gauge, before);
  const about = { "data-track": id, "data-value": value, class: gauge.high_is_bad ? "high-is-bad" : null };
  if (style === "clock") {
    const label = `${name} ${value}/${max}`;
    const face = clockFace({ segments: max, filled: value, unequal: true, hole: 0.56, label });
    markChange(face, was, value);
    return el("div.harm", about, face, el("b", value > max ? "†" : max === 6 ? HARM_TIMES[value] : value));
  }
  const label = el("span.track-name", name);
  if (state) return el("div.track", about, label, el("b", state));
  if (min < 0 && max - min <= MOST_STEPS) {
    const steps = boxes(gauge, was, min);
    return el("div.track.wide.swings", about, label, el(value < 0 ? "b.below" : "b", signed(value)), steps);
  }
  if (style === "boxes" && max <= MOST_BOXES) return el("div.track", about, label, boxes(gauge, was, 0));
  if (style === "number") return el("div.track", about, label, el("b", numeral(value)));
  if (style === "progress" && max <= MOST_BOXES * TICKS)
    return el("div.track.wide", about, label, tickBoxes(value, was, Math.ceil(max / TICKS), TICKS));
  return el("div.track.wide", about, label, el("b", numeral(value), el("small", `/${max}`)), bar(value, was, max));
}

/** The first track that has moved: how far, and its moment and badge. @param {Gauge[]} gauges @param {Gauge[]} [before] */
export function swingOf(gauges, before) {
  const gauge = gauges.find((it) => it.value !== valueBefore(it, before));
  if (!gauge) return undefined;
  const by = gauge.value - valueBefore(gauge, before);
  return { by, kind: by > 0 === gauge.high_is_bad ? "loss" : "gain", text: `${gauge.name} ${signed(by)}` };
}

/** The moment of a track that has filled or run out, and set something off. @param {Scene} scene @param {Frame} frame @param {string} sheet @param {Gauge[]} gauges */
export function alarmOf(scene, { entry }, sheet, gauges) {
  for (const { path, full } of entry?.set_off ?? []) {
    const gauge = path[1] === sheet && gauges.find(({ id }) => id === path[3]);
    if (!gauge || !entry) continue;
    const { toll } = tollOf(scene, entry, path);
    const kind = full === gauge.high_is_bad ? "alarm" : "gain";
    if (toll) return { kind, text: `${toll.name} ${signed(toll.after - toll.before)}` };
    // A track that has started over is neither full nor empty.
    const stays = gauge.value === (full ? gauge.max : gauge.min);
    return { kind, text: stays ? t(full ? "overlay.track_full" : "overlay.track_empty", { track: gauge.name }) : "" };
  }
  return undefined;
}
