// How a character, an NPC or a clock stands. Every figure is also told in words or numbers.
/** @import { Props } from "../kit/index.js" */
/** @import { Face } from "../../shared/clock-face.js" */
/** @import { Character, Npc, Pack, Track } from "../../shared/types.js" */
import { HARM_TIMES, drawClock } from "../../shared/clock-face.js";
import { numeral, signed, t } from "../../shared/i18n.js";
import { h, icon, snug } from "../kit/index.js";
import { avatar } from "./pictures.js";

const MOST_BOXES = 20;
/** The strokes that fill a box of progress. */
const TICKS = ["M4 4l12 12", "M16 4L4 16", "M10 2v16", "M2 10h16"];

/** @param {Face} face */
export const clock = (face) => drawClock(face, h);

/** Whether it is drawn out from 0, to either side. @param {Track} track */
export const isSigned = ({ min, style }) => min < 0 && (style === "boxes" || style === "bar");

/** A track's value as people say it: 9:00, 12/40, 100. @param {Track} track @param {number} value @param {number} most */
export function trackValue(track, value, most) {
  if (track.style === "clock") return HARM_TIMES[value] ?? numeral(value);
  if (isSigned(track)) return signed(value);
  return track.style === "number" ? numeral(value) : `${numeral(value)}/${Math.min(track.segments ?? most, most)}`;
}

/** A bar, which fills from 0. @param {number} value @param {number} most */
export function meter(value, most, least = 0) {
  const place = (/** @type {number} */ it) => Math.max(0, Math.min(100, ((it - least) / (most - least || 1)) * 100));
  const [from, to] = [place(Math.min(0, value)), place(Math.max(0, value))];
  const props = { class: [least < 0 && "signed", value < 0 && "harmful"], style: { "--zero": `${place(0)}%` } };
  const fill = h("span", { style: { "margin-left": `${from}%`, width: `${to - from}%` } });
  return h("span.meter", { ...props, "aria-hidden": true }, fill);
}

/** @param {number} ticks @param {number} count How many boxes. @param {Props} [props] */
export function tickBoxes(ticks, count, props = { "aria-hidden": true }) {
  const boxes = Array.from({ length: count }, (_, at) => {
    const strokes = TICKS.slice(0, Math.max(0, ticks - at * TICKS.length));
    const full = strokes.length === TICKS.length;
    return h(
      "svg",
      { viewBox: "0 0 20 20", "aria-hidden": true, class: full && "filled" },
      h("path", { d: strokes.join("") }),
    );
  });
  return h("span.ticks", props, boxes);
}

/** Boxes or a bar, for the tracks that have one. @param {Track} track @param {number} value @param {number} most */
export function gauge(track, value, most) {
  const count = Math.min(track.segments ?? most, most);
  if (track.style === "number" || track.style === "clock") return null;
  if (track.style === "progress") return tickBoxes(value, Math.min(MOST_BOXES, Math.ceil(most / TICKS.length)));
  if (isSigned(track)) return meter(value, most, track.min);
  if (track.style === "bar" || count > MOST_BOXES) return meter(value, count);
  const boxes = Array.from({ length: Math.max(0, count) }, (_, index) =>
    h("span", { class: index < value && "filled" }),
  );
  return h("span.boxes", { "aria-hidden": true }, boxes);
}

/** How the game's way of keeping harm draws this track, if it does. @param {App} app @param {string} track */
export const harmDial = (app, track) => track === app.fromOne("harm")?.track && app.fromOne("harm")?.dial;

/** @param {App} app @param {Character} character @param {string} id @param {Track} track */
function vital(app, character, id, track) {
  const [value, most] = [character.tracks[id], character.maxima[id]];
  const reading = trackValue(track, value, most);
  const label = `${track.name} ${reading}`;
  /** @param {Child} face @param {Child} centre */
  const dial = (face, centre) =>
    h("span.dial", { key: id, role: "img", "aria-label": label }, face, h("span.dial-centre", centre));
  if (track.style === "clock")
    return dial(
      clock({ segments: 6, unequal: true, filled: value, hole: 0.56 }),
      character.status.fate ? h("span.fate", icon("skull")) : h("b", reading),
    );
  const own = harmDial(app, id);
  return own ? dial(...own(value, most)) : vitalTrack(character, id, track);
}

/** @param {Pick<Character, "tracks" | "maxima">} sheet @param {string} id @param {Track} track */
export const vitalTrack = ({ tracks, maxima }, id, track) =>
  h(
    "span.stack.small.vital-track",
    { key: id, class: track.high_is_bad && "harmful" },
    h("span.row.spread", h("span.clip", track.name), " ", h("b", trackValue(track, tracks[id], maxima[id]))),
    gauge(track, tracks[id], maxima[id]),
  );

/** The tracks that the whole party sees, and the state in words. @param {App} app @param {string} id */
export function vitals(app, id) {
  const character = app.state.characters[id];
  const { words, tone } = character.status;
  const harm = app.fromOne("harm");
  // Harm that has no track is a list of injuries, which says more than the state does, unless it fills a card.
  const hurt = harm && !harm.track && Object.keys(character.injuries).length > 0;
  const injuries = hurt && !harm.card ? Object.values(character.injuries).map((injury) => injury.words) : [];
  const tracks = Object.entries(app.pack.tracks).filter(([name, { vital }]) => vital && name in character.tracks);
  return h(
    `span.stack.tight.vitals.tone-${tone}`,
    tracks.map(([name, track]) => vital(app, character, name, track)),
    words &&
      h(
        "span.small.toned.vitals-state",
        { class: injuries.length > 0 && "injuries" },
        snug(app.say(injuries.length ? injuries : words), hurt && [icon("heart"), " "]),
      ),
  );
}

/** @param {App} app @param {string} id */
export function clockView(app, id) {
  const { name, segments, filled, unequal, colour } = app.state.clocks[id];
  const progress = filled === undefined ? t("ui.clock.veiled") : t("ui.clock.filled", { filled, segments });
  const text = h("span.captioned.grow", snug(name), " ", h("span.small.muted", progress));
  return h("span.row.grow.clock-view", { style: { "--fill": colour } }, clock({ segments, filled, unequal }), text);
}

/** @param {Npc} npc */
export const npcIcon = ({ kind, dead }) => icon(dead ? "skull" : { npc: "user", group: "party", vehicle: "car" }[kind]);

/** @param {App} app @param {Partial<Pick<Character, "conditions" | "made_up">>} sheet @param {Pack["conditions"]} [listed] */
export const conditionBadges = (app, { conditions = [], made_up }, listed = app.pack.conditions) =>
  conditions.map((id) => {
    const { name, tone = "bad" } = made_up?.[id] ?? listed[id] ?? {};
    // Red is kept for injuries, which stand among these.
    return h(`span.badge.tone-${tone === "bad" ? "mixed" : tone}`, { key: id }, name);
  });

/** @param {App} app @param {string} id */
export function npcView(app, id) {
  const npc = app.state.npcs[id];
  const { name, kind, dead, harm, hp, max_hp: most, words, status, portrait } = npc;
  const amount = hp === undefined ? harm && t("ui.npc.harm", { amount: harm }) : `${numeral(hp)}/${most}`;
  const told = words ?? (hp === undefined && harm === undefined && !dead ? status?.words : null);
  const marks = conditionBadges(app, npc);
  return h(
    "span.row.grow",
    { class: dead && "tone-bad" },
    portrait && !dead ? avatar(app, id, 34) : h("span.emblem", npcIcon(npc)),
    h(
      "span.captioned.grow",
      h("span", name),
      " ",
      told && h("span.small.muted", app.say(told)),
      marks.length > 0 && h("span.row.wrap", marks),
    ),
    (dead || Boolean(amount)) &&
      h("span.badge", dead ? t(kind === "vehicle" ? "ui.npc.wrecked" : "ui.npc.dead") : amount),
  );
}
