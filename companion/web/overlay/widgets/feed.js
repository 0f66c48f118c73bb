// The last few rolls, the newest at the bottom.
/** @import { Entry, Scene, Widget } from "../types.js" */
import { el } from "../../shared/dom.js";
import { numeral } from "../../shared/i18n.js";
import { hasCard } from "../story.js";
import { fit, keyed, tint } from "./parts.js";

/** @param {Scene} scene @param {Entry} entry */
const modelOf = ({ say, state }, { kind, who, title, label, formula, verdict, tone, total = 0, character = "" }) => ({
  who: say(who),
  title: kind === "move" || kind === "draw" || label ? say(title) : formula,
  verdict: say(verdict),
  colour: state?.characters[character]?.colour,
  tone,
  total,
});

/** @param {Scene} scene @returns {Widget} */
export default function feedWidget(scene) {
  const node = el("ol.feed");
  /** @type {string[]} */
  let gone = [];
  const update = keyed(scene, node, (/** @type {ReturnType<typeof modelOf>} */ row, was) =>
    el(
      "li.feed-row.panel",
      { "data-tone": row.tone, class: was === null ? "new" : null, style: tint(row) },
      el("div", el("p.feed-who", row.who), el("p.feed-title", row.title)),
      el("b.feed-total.mark", { "aria-label": row.verdict || null }, numeral(row.total)),
    ),
  );
  /** @type {Widget["draw"]} */
  function draw(frame) {
    const { log = [], story } = scene.state ?? {};
    const rolls = log.filter(
      (entry) => hasCard(entry) && entry.total !== undefined && entry.session === story?.session,
    );
    const rows = rolls.filter(({ id }) => !gone.includes(id)).slice(-scene.layout.feed_rows);
    update(
      rows.map((entry) => [entry.id, modelOf(scene, entry)]),
      frame,
    );
    fit(node);
  }
  return {
    node,
    draw,
    clear(entries) {
      if (entries) return;
      gone = (scene.state?.log ?? []).map(({ id }) => id);
      draw();
    },
  };
}
