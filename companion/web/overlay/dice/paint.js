// Draws one lit die on its own small canvas.
/** @import { Body, Rotation, Vector } from "./types.js" */
import { channels, inkOn } from "../ink.js";
import { add, dot, turn, unit } from "./space.js";

/** Half the canvas, in a die's radii. */
const REACH = 1.3;
const CAMERA = 7;
const LIGHT = unit([-0.45, 0.6, 0.75]);
const GLINT = unit(add(LIGHT, [0, 0, 1]));

/** @type {(rgb: number[], normal: Vector, bevel: boolean) => string} */
function shade([red, green, blue], normal, bevel) {
  const white = (bevel ? 0.7 : 0.08) * Math.max(0, dot(normal, GLINT)) ** 10 + (bevel ? 0.08 : 0.02);
  const light = ((bevel ? 0.56 : 0.38) + 0.7 * Math.max(0, dot(normal, LIGHT))) * (1 - white);
  const level = (/** @type {number} */ n) => Math.min(255, n * light + 255 * white) | 0;
  return `rgb(${level(red)},${level(green)},${level(blue)})`;
}

/**
 * Gives a function that draws the die. As `settled` goes from 0 to 1, the numbers that were not rolled fade.
 * @param {HTMLCanvasElement} canvas @param {Body} body
 * @returns {(rotation: Rotation, settled: number) => void}
 */
export function painter(canvas, { solid, labels, colour, font }) {
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const half = canvas.width / 2;
  const scale = half / REACH;
  const [rgb, ink, facets] = [channels(colour), inkOn(colour), [...solid.faces, ...solid.bevels]];
  const sheen = pen.createLinearGradient(half * 0.5, half * 0.5, half * 1.5, half * 1.5);
  ["#ffffff2a", "#80808000", "#00000040"].forEach((tone, i) => sheen.addColorStop(i / 2, tone));
  Object.assign(pen, { font, textAlign: "center", lineJoin: "round", lineWidth: scale * 0.07, strokeStyle: "#0b0b10" });
  /** @type {(outline: Vector[], style: string | CanvasGradient) => void} */
  const fill = (outline, style) => {
    pen.beginPath();
    for (const point of outline) pen.lineTo(point[0], point[1]);
    pen.closePath();
    pen.fillStyle = style;
    pen.fill();
  };

  return (rotation, settled) => {
    const project = (/** @type {Vector} */ point) => {
      const near = (scale * (CAMERA - 0.4)) / (CAMERA - dot(rotation[2], point));
      return [half + dot(rotation[0], point) * near, half - dot(rotation[1], point) * near];
    };
    const outline = silhouette(solid.faces.flatMap(({ points }) => points.map(project)));
    pen.resetTransform();
    pen.globalAlpha = 1;
    pen.clearRect(0, 0, half * 2, half * 2);
    // The body under the facets hides their seams, and its dark rim parts it from bright video.
    fill(outline, colour);
    pen.stroke();
    facets.forEach(({ points, normal }, i) => {
      if (dot(rotation[2], normal) * CAMERA <= dot(normal, points[0])) return;
      fill(points.map(project), shade(rgb, turn(rotation, normal), i >= solid.faces.length));
    });
    // Gradients and embossing cost more than they show while the die spins.
    pen.globalAlpha = settled;
    if (settled) fill(outline, sheen);

    solid.faces.forEach((face, i) => {
      const [facing, label] = [dot(rotation[2], face.normal), labels[i]];
      if (facing < 0.35 || !label) return;
      const size = (solid.text * (label.length > 2 ? 2.1 / label.length : label.length > 1 ? 0.88 : 1)) / 100;
      const [x, y] = project(face.centre);
      const [right, down] = [project(add(face.centre, face.right, size)), project(add(face.centre, face.up, -size))];
      pen.setTransform(right[0] - x, right[1] - y, down[0] - x, down[1] - y, x, y);
      pen.globalAlpha = Math.min(1, facing * 3 - 0.9) * (i ? 1 - 0.76 * settled : 1);
      if (!i && settled === 1) {
        pen.fillStyle = ink === "#ffffff" ? "#00000070" : "#ffffff60";
        pen.fillText(label, 2, 35);
      }
      pen.fillStyle = ink;
      pen.fillText(label, 0, 32);
      if (solid.faces.length > 8 && (label === "6" || label === "9")) pen.fillRect(-19, 40, 38, 7);
    });
  };
}

/** The convex hull of flat points. @type {(points: Vector[]) => Vector[]} */
function silhouette(points) {
  const chain = (/** @type {Vector[]} */ sorted) => {
    /** @type {Vector[]} */
    const kept = [];
    for (const p of sorted) {
      while (kept.length > 1) {
        const a = kept[kept.length - 2];
        const b = kept[kept.length - 1];
        if ((b[0] - a[0]) * (p[1] - a[1]) > (b[1] - a[1]) * (p[0] - a[0])) break;
        kept.pop();
      }
      kept.push(p);
    }
    return kept;
  };
  return [...chain(points.sort((a, b) => a[0] - b[0] || a[1] - b[1])), ...chain(points.reverse())];
}
