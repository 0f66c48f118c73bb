// Progress clocks.
/** @import { Clock, Scene, Widget } from "../types.js" */
import { clockFace } from "../../shared/clock-face.js";
import { el } from "../../shared/dom.js";
import { inOrder } from "../../shared/frames.js";
import { signed, t } from "../../shared/i18n.js";
import { fitList, keyed, markChange, moment, squeezed, tint } from "./parts.js";

/** @param {Scene} scene @param {string | null} [only] One clock's id. @returns {Widget} */
export default function clocksWidget(scene, only) {
  const node = el("div.clocks.list");
  const update = keyed(scene, node, (/** @type {Clock & { id: string }} */ clock, was) => {
    const { id, name, segments, filled } = clock;
    const face = clockFace(clock);
    const count = filled === undefined ? t("overlay.veiled") : `${filled} / ${segments}`;
    const words = el("div", squeezed("p.clock-name", name, 13), el("p.clock-count", count));
    const full = filled === segments;
    const about = { "data-clock": id, "data-filled": filled, class: full ? "full" : null, style: tint(clock) };
    const card = el("div.clock.panel", about, face, words);
    if (was === undefined) return card;
    const step = (filled ?? 0) - (was?.filled ?? 0);
    markChange(face, was?.filled ?? 0, filled ?? 0);
    const revealed = !was || (was.filled === undefined && filled !== undefined);
    if (revealed) moment(card, "revealed", "");
    else if (step && filled !== undefined)
      moment(card, full ? "filled" : "tick", full ? t("overlay.filled") : signed(step));
    if (card.dataset.moment) scene.sound(revealed ? "title" : card.dataset.moment);
    return card;
  });
  return {
    node,
    draw(frame) {
      const clocks = inOrder(scene.state?.clocks ?? {}).filter(([id]) => !only || id === only);
      /** @type {[string, Clock & { id: string }][]} */
      const models = clocks.map(([id, clock]) => [id, { ...clock, id, order: 0 }]);
      update(models, frame);
      fitList(node);
    },
  };
}
