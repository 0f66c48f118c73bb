// The progress tracks that are open: vows, journeys and fights.
/** @import { Progress, Scene, State, Widget } from "../types.js" */
import { el } from "../../shared/dom.js";
import { inOrder } from "../../shared/frames.js";
import { dotted, t } from "../../shared/i18n.js";
import { makeRoom } from "../room.js";
import { fit, isBoxed, keyed, moment, tickBoxes, tint } from "./parts.js";

const MOST = 8;
/** Tracks are left out before they shrink below this. */
const SMALLEST = 0.85;
/** How long a track stays once it has ended. */
const LINGER_MS = 6000;

/** @param {Scene} scene @param {string} id @param {Progress} track */
function modelOf({ say, state }, id, { name, rank, kind, owner = "", ticks, boxes, closed }) {
  const holder = state?.characters[owner];
  const about = dotted(kind && say({ pack: `progress.kinds.${kind}.name` }), holder?.name);
  const label = closed ? t("overlay.ended") : say({ pack: `progress.ranks.${rank}.name` });
  return { id, name, ticks, boxes, closed, about, rank: label, colour: holder?.colour };
}

/** Their ids, from the one that the log told of longest ago to the last. @param {State} state @param {[string, Progress][]} tracks */
function byLastTouched({ log }, tracks) {
  const told = log.flatMap(({ progress, effects, undone }) =>
    undone ? [] : [progress, ...effects.map(({ path }) => path[0] === "progress" && path[1])],
  );
  return tracks.map(([id]) => id).sort((one, other) => told.lastIndexOf(one) - told.lastIndexOf(other));
}

/** @param {Scene} scene @returns {Widget} */
export default function progressWidget(scene) {
  const node = el("div.progress-tracks.list");
  const more = el("p.progress-more.panel");
  /** @type {State["progress"]} */
  let before = {};
  /** The timers of those that have just ended. @type {Map<string, number>} */
  const ending = new Map();
  const update = keyed(scene, node, (/** @type {ReturnType<typeof modelOf>} */ model, was) => {
    const { id, name, ticks, boxes, about, rank } = model;
    const { boxes: length = 10, ticks: each = 4 } = scene.pack?.progress ?? {};
    const card = el(
      "div.progress.panel",
      { "data-progress": id, "data-ticks": ticks, class: model.closed ? "ended" : null, style: tint(model) },
      el("p.progress-name", name),
      el("p.progress-about", el("b.progress-rank", rank), about && ` · ${about}`),
      el("b.progress-score", boxes),
      tickBoxes(ticks, was === undefined ? ticks : (before[id]?.ticks ?? ticks), length, each),
    );
    if (was === null) moment(card, "revealed", "");
    if (was && was.rank !== rank) moment(card, model.closed ? "ended" : "alarm", rank);
    return card;
  });
  /** @type {Widget["draw"]} */
  function draw(frame) {
    const { state } = scene;
    for (const [id, { closed }] of Object.entries(frame ? (state?.progress ?? {}) : {})) {
      if (!closed || !before[id] || before[id].closed) continue;
      clearTimeout(ending.get(id));
      ending.set(
        id,
        setTimeout(() => (ending.delete(id), draw()), LINGER_MS),
      );
    }
    const open = inOrder(state?.progress ?? {}).filter(([id, { closed }]) => !closed || ending.has(id));
    const kept = state ? byLastTouched(state, open).slice(isBoxed(node) ? -MOST : 0) : [];
    const shown = open.filter(([id]) => kept.includes(id));
    more.remove();
    const find = update(
      shown.map(([id, track]) => [id, modelOf(scene, id, track)]),
      frame,
    );
    node.parentElement?.classList.toggle("beside-clocks", Object.keys(state?.clocks ?? {}).length > 0);
    const cards = kept.flatMap((id) => find(id) ?? []);
    for (let count = cards.length; count > 0; count--) {
      cards.forEach((card, i) => (card.hidden = i < cards.length - count));
      more.textContent = t("overlay.more_tracks", { count: open.length - count });
      if (count < open.length) node.append(more);
      if (fit(node) > SMALLEST) break;
    }
    makeRoom(scene.layout);
    for (const { kind, progress } of frame?.cues ?? []) {
      const card = kind === "progress" && find(progress);
      if (!card) continue;
      moment(card, "progress", "");
      scene.sound("tick");
    }
    before = state?.progress ?? {};
  }
  return { node, draw };
}
