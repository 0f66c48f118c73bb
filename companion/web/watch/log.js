// What has happened so far, the newest first.
/** @import { Scene, Widget } from "../overlay/types.js" */
import { hasCard } from "../overlay/story.js";
import { buildCard } from "../overlay/widgets/card.js";
import { el } from "../shared/dom.js";

const MOST_CARDS = 30;

/** @param {Scene} scene @returns {Widget} */
export function logWidget(scene) {
  const node = el("div.log");
  return {
    node,
    draw() {
      const told = (scene.state?.log ?? []).filter(
        (entry) =>
          hasCard(entry) ||
          (!entry.undone && !entry.quiet && !entry.parent && /^(story|session|clock)$/.test(entry.kind)),
      );
      const rows = told.slice(-MOST_CARDS).reverse();
      const said = (/** @type {(typeof rows)[0]} */ { title, lines = [] }) => [
        title,
        ...lines.map(({ words }) => words),
      ];
      node.replaceChildren(
        ...rows.map((entry) =>
          hasCard(entry) ? buildCard(scene, entry) : el("p.aside", said(entry).map(scene.say).join(" · ")),
        ),
      );
    },
  };
}
