// A die's throw, planned backwards from where it must rest, so that it always lands on the rolled face.
/** @import { Body, Pose } from "./types.js" */
import { about, compose } from "./space.js";

/** From last to first: share of the time, distance and height in die widths, radians turned. */
const HOPS = [
  [0.25, 0.3, 0, 1.15],
  [0.13, 0.6, 0.13, 1.7],
  [0.17, 1.1, 0.36, 2.7],
  [0.23, 1.9, 0.85, 4.2],
  [0.22, 2.6, 1.9, 4.4],
];

/** When a die strikes the table, as shares of its flight. */
export const BOUNCES = [0.22, 0.45, 0.62, 0.75];

const spread = (/** @type {number} */ width) => (Math.random() - 0.5) * width;

/**
 * @param {Body} body
 * @param {number} heading The way that the hand throws, in radians.
 * @returns {(time: number) => Pose} Its place at 0 to 1.
 */
export function flight({ solid }, heading) {
  const { right, up, normal } = solid.faces[0];
  const lean = compose(about([0, 0, 1], spread(0.16)), about([-1, -0.6, 0], solid.tilt));
  let end = { x: 0, y: 0, time: 1, rotation: compose(lean, [right, up, normal]) };
  const hops = HOPS.map(([share, reach, height, angle], i) => {
    const way = heading + spread(i < 3 ? 1.5 : 0.45);
    const [dx, dy] = [Math.cos(way) * reach, Math.sin(way) * reach];
    const hop = { end, share, dx, dy, height, angle, axis: [-Math.sin(way), Math.cos(way), spread(i ? 1.4 : 0.4)] };
    const rotation = compose(about(hop.axis, -angle), end.rotation);
    end = { x: end.x - dx, y: end.y - dy, time: end.time - share, rotation };
    return hop;
  });
  return (time) => {
    const hop = hops.find(({ end, share }) => time >= end.time - share) ?? hops[4];
    const left = Math.min(1, (hop.end.time - time) / hop.share);
    const done = 1 - left;
    // At the last it tips onto its face, rocks past it and falls back.
    const behind = hop === hops[0] ? left ** 1.6 * Math.cos(done * 6.5) : left;
    return {
      x: hop.end.x - hop.dx * behind,
      y: hop.end.y - hop.dy * behind,
      height: hop.height * (hop === hops[4] ? 1 - done ** 2 : 4 * done * left),
      rotation: compose(about(hop.axis, -hop.angle * behind), hop.end.rotation),
    };
  };
}

/** Pushes apart dice that would pass through each other. @param {Pose[]} poses @param {{x: number, y: number}[]} homes */
export function jostle(poses, homes) {
  poses.forEach((a, i) => {
    poses.slice(0, i).forEach((b, j) => {
      const [dx, dy] = [homes[i].x + a.x - homes[j].x - b.x, homes[i].y + a.y - homes[j].y - b.y];
      const push = Math.max(0, 0.95 - Math.hypot(dx, dy, a.height - b.height)) / (2 * Math.hypot(dx, dy) || 1);
      [a.x, a.y, b.x, b.y] = [a.x + dx * push, a.y + dy * push, b.x - dx * push, b.y - dy * push];
    });
  });
}
