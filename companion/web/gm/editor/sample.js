// A made-up fight or made-up tracks, so that their widgets can be placed before there are real ones.
/** @import { ById, Npc, Progress, State } from "../../shared/types.js" */
import { t } from "../../shared/i18n.js";
import { party } from "../../ui/table/people.js";

/** One foe for each thing that the table may be shown. @param {App} app @returns {Pick<State, "npcs" | "turns">} */
function sampleFight(app) {
  const numbers = Object.values(app.pack.bestiary).some(({ hp }) => hp) ? { hp: 26, max_hp: 40 } : {};
  /** @type {Partial<Npc>[]} */
  const shown = [
    { ...numbers, status: { tone: "mixed", words: t("editor.sample.hurt") } },
    { status: { tone: "good", words: t("editor.sample.unhurt") } },
    {},
  ];
  /** @type {ById<Npc>} */
  const npcs = {};
  shown.forEach((seen, order) => {
    const name = t("editor.sample.foe", { number: order + 1 });
    npcs[`sample ${order}`] = { name, kind: "npc", order, dead: false, ...seen };
  });
  const [first, ...rest] = Object.keys(npcs);
  const order = [first, ...party(app).map(([id]) => id), ...rest];
  return { npcs, turns: { round: 2, order, now: order[1] } };
}

/** One for each of the game's first ranks. @param {App} app @returns {Pick<State, "progress">} */
function sampleTracks({ pack }) {
  const { ranks = {}, kinds = {}, boxes = 10, ticks: each = 4 } = pack.progress ?? {};
  /** @type {ById<Progress>} */
  const progress = {};
  Object.keys(ranks)
    .slice(0, 3)
    .forEach((rank, order) => {
      const [name, ticks] = [
        t("editor.sample.track", { number: order + 1 }),
        Math.floor((boxes * each * 2) / (order + 3)),
      ];
      const kind = Object.keys(kinds)[order];
      progress[`sample ${order}`] = { name, order, rank, kind, ticks, boxes: Math.floor(ticks / each), closed: false };
    });
  return { progress };
}

/** What stands in for a widget's contents while the table has none. @param {App} app @param {string} widget @returns {Partial<State> | null} */
export function sampleFor(app, widget) {
  const { turns, progress } = app.state;
  if (widget === "turns" || widget === "foes") return turns.order ? null : sampleFight(app);
  return widget === "progress" && Object.values(progress).every(({ closed }) => closed) ? sampleTracks(app) : null;
}
