// A made-up fight, so that its widgets can be placed before there is a real one.
/** @import { ById, Npc, State } from "../../shared/types.js" */
import { t } from "../../shared/i18n.js";
import { party } from "../../ui/table/people.js";

/** One foe for each thing that the table may be shown. @param {App} app @returns {Pick<State, "npcs" | "turns">} */
export function sampleFight(app) {
  /** @type {Partial<Npc>[]} */
  const shown = [
    { hp: 26, max_hp: 40, status: { tone: "mixed", words: t("editor.sample.hurt"), alerts: [] } },
    { status: { tone: "good", words: t("editor.sample.unhurt"), alerts: [] } },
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
