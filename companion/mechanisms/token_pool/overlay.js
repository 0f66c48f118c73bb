// The pool on air, after the party's cards.
import { el } from "../../shared/dom.js";

/** @type {OverlayModule<"token_pool">} */
export default (scene, { name, max }) => ({
  party() {
    const left = scene.state?.table.tokens ?? 0;
    const tokens = Array.from({ length: max }, (_, place) => el(place < left ? "i.filled" : "i"));
    const row = el("span.boxes", { role: "img", "aria-label": `${left}/${max}` }, tokens);
    return el("div.token-pool.track.panel", el("span.track-name", name), row);
  },
});
