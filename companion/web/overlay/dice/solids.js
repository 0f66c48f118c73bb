// The dice as convex solids with bevelled edges, worked out from their corners.
/** @import { Face, Facet, Solid, Vector } from "./types.js" */
import { add, cross, dot, mean, unit } from "./space.js";

const PHI = (1 + Math.sqrt(5)) / 2;

/** Every choice of signs. @type {(point: Vector) => Vector[]} */
const signs = (point) =>
  point.reduce(
    (all, n) => all.flatMap((p) => (n ? [n, -n] : [0]).map((m) => [...p, m])),
    /** @type {Vector[]} */ ([[]]),
  );

/** @type {(point: Vector) => Vector[]} */
const cycles = ([x, y, z]) => [...signs([x, y, z]), ...signs([y, z, x]), ...signs([z, x, y])];

/** @type {(count: number, z: (i: number) => number) => Vector[]} */
const ring = (count, z) =>
  Array.from({ length: count }, (_, i) => [
    Math.cos((2 * Math.PI * i) / count),
    Math.sin((2 * Math.PI * i) / count),
    z(i),
  ]);

const CUBE = signs([1, 1, 1]);
// A d10's kites are flat only if its tips are this many times as high as its zigzag.
const TIP = 5 + 2 * Math.sqrt(5);

/** By faces: corners, radius, height of the numbers, and how far it leans at rest. @type {Record<number, [Vector[], number, number, number]>} */
const SHAPES = {
  2: [[...ring(20, () => 0.11), ...ring(20, () => -0.11)], 0.88, 1.05, 0.4],
  4: [CUBE.filter(([x, y, z]) => x * y * z > 0), 1.24, 0.82, 0.56],
  6: [CUBE, 1.14, 1.08, 0.36],
  8: [cycles([1, 0, 0]), 1.12, 0.78, 0.24],
  10: [[...ring(10, (i) => (i % 2 ? 1 : -1) / TIP), ...signs([0, 0, 1])], 1.06, 0.62, 0.16],
  12: [[...CUBE, ...cycles([0, 1 / PHI, PHI])], 1.02, 0.68, 0.16],
  20: [cycles([0, 1, PHI]), 1.1, 0.54, 0.1],
};

/** Puts the points in order around their centre. @type {(points: Vector[], normal: Vector) => Facet} */
function facet(points, normal) {
  const centre = mean(points);
  const x = add(points[0], centre, -1);
  const y = cross(normal, x);
  const angle = (/** @type {Vector} */ p) => Math.atan2(dot(add(p, centre, -1), y), dot(add(p, centre, -1), x));
  return { points: [...points].sort((a, b) => angle(a) - angle(b)), normal };
}

/** @type {(corners: Vector[]) => Facet[]} */
function hull(corners) {
  /** @type {Facet[]} */
  const found = [];
  corners.forEach((a, i) => {
    for (const b of corners.slice(0, i)) {
      for (const c of corners.slice(i + 1)) {
        const across = cross(add(b, a, -1), add(c, a, -1));
        const normal = unit(across, Math.sign(dot(across, a)) || 1);
        const height = dot(normal, a);
        if (corners.some((p) => dot(normal, p) > height + 1e-6)) continue;
        if (found.some((other) => dot(other.normal, normal) > 0.9999)) continue;
        const flat = corners.filter((p) => dot(normal, p) > height - 1e-6);
        found.push(facet(flat, normal));
      }
    }
  });
  return found;
}

/** @type {(count: number) => Solid} */
function build(count) {
  const [corners, radius, text, tilt] = SHAPES[count];
  const longest = Math.max(...corners.map((p) => Math.hypot(...p)));
  const sides = hull(corners.map((p) => add([0, 0, 0], p, radius / longest)));
  /** @type {(side: Facet, p: Vector) => Vector} */
  const inset = (side, p) => add(p, add(mean(side.points), p, -1), count === 6 ? 0.13 : 0.1);
  /** @type {(around: Facet[], shared: Vector[]) => Facet} */
  const between = (around, shared) =>
    facet(
      around.flatMap((side) => shared.map((p) => inset(side, p))),
      unit(mean(around.map((side) => side.normal))),
    );
  const bevels = [...new Set(sides.flatMap((side) => side.points))].map((p) =>
    between(
      sides.filter((side) => side.points.includes(p)),
      [p],
    ),
  );
  sides.forEach((side, i) => {
    for (const other of sides.slice(0, i)) {
      const shared = side.points.filter((p) => other.points.includes(p));
      if (shared.length === 2) bevels.push(between([side, other], shared));
    }
  });
  /** @type {Face[]} */
  const faces = [];
  for (const side of sides) {
    const { normal } = side;
    const points = side.points.map((p) => inset(side, p));
    const centre = mean(points);
    const away = points.map((p) => add(p, centre, -1)).sort((a, b) => dot(b, b) - dot(a, a));
    const up = unit(count === 6 ? add(add(points[0], points[1]), centre, -2) : away[0]);
    if (count === 2 && points.length === 4) bevels.push({ points, normal });
    else faces.push({ points, normal, centre, up, right: cross(up, normal) });
  }
  // In this order, faces equally far from the two ends lie opposite each other.
  faces.sort((a, b) => dot(add(a.normal, b.normal, -1), [1, 0.37, 0.11]));
  return { faces, bevels, text, tilt };
}

/** @type {Record<number, Solid>} */
const built = {};

/** The smallest solid with that many faces, or else the d20. @type {(sides: number) => Solid} */
export function solidFor(sides) {
  const count = sides === 3 ? 6 : ([2, 4, 6, 8, 10, 12].find((faces) => faces >= sides) ?? 20);
  return (built[count] ??= build(count));
}
