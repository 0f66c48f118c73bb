// What has happened so far, the newest first.
/** @import { Entry, Scene, Widget } from "../overlay/types.js" */
import { hasCard } from "../overlay/story.js";
import { buildCard } from "../overlay/widgets/card.js";
import { el } from "../shared/dom.js";
import { dotted, numeral } from "../shared/i18n.js";

const MOST_CARDS = 30;
const ASIDES = /^(story|session|clock|turns|item|condition|progress)$/;

/** Told in one line. The turn order shows whose turn it is. @param {Entry} entry */
const isAside = ({ kind, fight, undone, quiet, parent }) =>
  ASIDES.test(kind) && fight !== "turn" && !undone && !quiet && !parent;

/** @param {Scene} scene @returns {Widget} */
export function logWidget(scene) {
  const node = el("div.log");
  /** @param {Entry} entry */
  function aside({ kind, fight, who, title, lines = [], side_rolls: rolls = [] }) {
    const heading = kind === "item" ? [who, title] : kind === "condition" && lines.length ? [] : [title];
    const said = [...heading, ...lines.map(({ words }) => words)].map(scene.say);
    const initiative =
      kind === "turns" ? rolls.map(({ words, total }) => `${scene.say(words)}: ${numeral(total)}`) : [];
    return el("p.aside", { "data-fight": fight }, dotted(...said, initiative.join(", ")));
  }
  return {
    node,
    draw() {
      const told = (scene.state?.log ?? []).filter((entry) => hasCard(entry) || isAside(entry));
      const rows = told.slice(-MOST_CARDS).reverse();
      node.replaceChildren(...rows.map((entry) => (hasCard(entry) ? buildCard(scene, entry) : aside(entry))));
    },
  };
}
