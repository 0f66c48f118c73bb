// What has happened so far, the newest first.
/** @import { Entry, Scene, Widget } from "../overlay/types.js" */
import { hasCard } from "../overlay/story.js";
import { buildCard } from "../overlay/widgets/card.js";
import { el } from "../shared/dom.js";

const MOST_CARDS = 30;

/** @param {Scene} scene @returns {Widget} */
export function logWidget(scene) {
  const node = el("div.log");
  /** @param {Entry} entry */
  const aside = ({ title, lines = [] }) =>
    el("p.aside", [title, ...lines.map(({ words }) => words)].map(scene.say).join(" · "));
  return {
    node,
    draw() {
      const told = (scene.state?.log ?? []).filter(
        (entry) =>
          hasCard(entry) ||
          (!entry.undone && !entry.quiet && !entry.parent && /^(story|session|clock)$/.test(entry.kind)),
      );
      const rows = told.slice(-MOST_CARDS).reverse();
      node.replaceChildren(...rows.map((entry) => (hasCard(entry) ? buildCard(scene, entry) : aside(entry))));
    },
  };
}
