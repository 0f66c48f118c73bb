// A clock as SVG, with no colours of its own. The page's CSS styles these classes:
// svg.clock-face(.unequal .veiled .full), .clock-segment(.filled, with --index), .clock-rim, .clock-veil
import { el } from "./dom.js";

/** @typedef {{ segments: number, filled?: number, unequal?: boolean, hole?: number, label?: string }} Face */

const RADIUS = 46;
const HARM_ANGLES = [0, 90, 180, 270, 300, 330, 360];

/** The time that an unequal clock shows at each value. */
export const HARM_TIMES = ["0:00", "3:00", "6:00", "9:00", "10:00", "11:00", "12:00", "12:00+"];

/** @param {number} degrees Clockwise from noon. @param {number} radius */
function point(degrees, radius) {
  const angle = (degrees * Math.PI) / 180;
  return [Math.sin(angle) * radius, -Math.cos(angle) * radius].map((length) => length.toFixed(2));
}

/** @param {number} from @param {number} to @param {number} inner */
function wedge(from, to, inner) {
  const outside = `M${point(from, RADIUS)}A${RADIUS},${RADIUS} 0 0 1 ${point(to, RADIUS)}`;
  return inner ? `${outside}L${point(to, inner)}A${inner},${inner} 0 0 0 ${point(from, inner)}Z` : `${outside}L0,0Z`;
}

/**
 * Without `filled` it is veiled. `hole` (0 to 1) makes it a ring.
 * @template T @param {Face} face @param {(selector: string, attributes: any, ...children: any[]) => T} make
 */
export function drawClock({ segments, filled, unequal, hole = 0, label }, make) {
  const harm = Boolean(unequal) && segments === 6;
  const angles = harm ? HARM_ANGLES : Array.from({ length: segments + 1 }, (_, index) => (index * 360) / segments);
  const veiled = filled === undefined;
  const classes = `${harm ? ".unequal" : ""}${veiled ? ".veiled" : filled >= segments ? ".full" : ""}`;
  return make(
    `svg.clock-face${classes}`,
    {
      viewBox: "-50 -50 100 100",
      ...(label ? { role: "img", "aria-label": label } : { "aria-hidden": true }),
    },
    angles.slice(1).map((to, index) =>
      make(`path.clock-segment${index < (filled ?? 0) ? ".filled" : ""}`, {
        d: wedge(angles[index], to, hole * RADIUS),
        style: { "--index": index },
      }),
    ),
    make("circle.clock-rim", { r: RADIUS, fill: "none" }),
    veiled && make("text.clock-veil", { x: 0, y: 0, "text-anchor": "middle", "dominant-baseline": "central" }, "?"),
  );
}

/** @param {Face} face */
export const clockFace = (face) => drawClock(face, el);
