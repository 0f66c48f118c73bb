// Vectors and rotations. x points right, y up and z at the viewer.
/** @import { Rotation, Vector } from "./types.js" */

/** @type {(a: Vector, b: Vector) => number} */
export const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

/** @type {(a: Vector, b: Vector) => Vector} */
export const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];

/** `a` plus `b` times `k`. @type {(a: Vector, b: Vector, k?: number) => Vector} */
export const add = (a, b, k = 1) => [a[0] + b[0] * k, a[1] + b[1] * k, a[2] + b[2] * k];

/** @type {(a: Vector, length?: number) => Vector} */
export const unit = (a, length = 1) => add([0, 0, 0], a, length / Math.hypot(...a));

/** @type {(points: Vector[]) => Vector} */
export const mean = (points) => points.reduce((sum, point) => add(sum, point, 1 / points.length), [0, 0, 0]);

/** @type {(rotation: Rotation, a: Vector) => Vector} */
export const turn = (rotation, a) => [dot(rotation[0], a), dot(rotation[1], a), dot(rotation[2], a)];

/** `b`, then `a`. @type {(a: Rotation, b: Rotation) => Rotation} */
export const compose = (a, b) => a.map((row) => [0, 1, 2].map((i) => dot(row, [b[0][i], b[1][i], b[2][i]])));

/** @type {(axis: Vector, angle: number) => Rotation} */
export function about(axis, angle) {
  const [x, y, z] = unit(axis);
  const [c, s] = [Math.cos(angle), Math.sin(angle)];
  const k = 1 - c;
  return [
    [c + x * x * k, x * y * k - z * s, x * z * k + y * s],
    [y * x * k + z * s, c + y * y * k, y * z * k - x * s],
    [z * x * k - y * s, z * y * k + x * s, c + z * z * k],
  ];
}
