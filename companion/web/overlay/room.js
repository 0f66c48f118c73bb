// Finds room for the widgets that only some tables have, in a layout that may have been made without them.
/** @import { ById, Layout } from "./types.js" */

const GUESTS = ["turns", "foes"];
const PUSHERS = [...GUESTS, "sheets", "progress"];
/** What a widget usually takes, in rem: wide and tall, then the same side by side. @type {ById<number[]>} */
const SIZES = {
  turns: [14, 22, 40, 5],
  foes: [26, 19, 40, 10],
  party: [15.5, 22, 64, 5.5],
  clocks: [14, 13, 44, 4],
  feed: [14, 12],
  card: [25, 12],
  dice: [26, 12],
};
/** Along the edges first, since the middle is the video's. */
const SPOTS = [
  ...[0, 1, 0.5].flatMap((y) => [0, 1].map((x) => ({ x, y }))),
  ...[0, 1, 0.15, 0.85, 0.3, 0.7, 0.5].map((y) => ({ x: 0.5, y })),
];
const GAP_PX = 12;

/** @typedef {{ left: number, right: number, top: number, bottom: number }} Box */
/** @type {(one: Box, other: Box) => number} */
const sharedWidth = (one, other) => Math.max(0, Math.min(one.right, other.right) - Math.max(one.left, other.left));
/** @type {(one: Box, other: Box) => number} */
const sharedHeight = (one, other) => Math.max(0, Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top));

/** Each of the two that the streamer has not placed goes where it covers least. @param {Layout} layout @param {boolean} tall */
export function freePlaces(layout, tall) {
  const places = { ...layout.widgets };
  const screen = tall ? [40, 72] : [78, 43];
  /** @type {(name: string, spot?: { x: number, y: number }) => Box} */
  const boxOf = (name, { x, y } = places[name]) => {
    const { size, across } = places[name];
    const flat = across || (tall && name === "foes");
    const [width, height] = SIZES[name].slice(flat ? -2 : 0).map((length) => length * size * layout.size);
    const [left, top] = [x * (screen[0] - width), y * (screen[1] - height)];
    return { left, top, right: left + width, bottom: top + height };
  };
  const shown = Object.keys(SIZES).filter((name) => !places[name].hidden);
  const homeless = GUESTS.filter((name) => !places[name].placed);
  const taken = shown.filter((name) => !homeless.includes(name)).map((name) => boxOf(name));
  for (const name of homeless) {
    const spots = [places[name], ...SPOTS];
    const covered = spots
      .map((spot) => boxOf(name, spot))
      .map((box) => taken.reduce((sum, other) => sum + sharedWidth(box, other) * sharedHeight(box, other), 0));
    places[name] = { ...places[name], ...spots[covered.indexOf(Math.min(...covered))] };
    if (shown.includes(name)) taken.push(boxOf(name));
  }
  return places;
}

/** A pusher that stands at the top or bottom edge keeps the rest of its column off itself. @param {Layout} layout */
export function makeRoom(layout) {
  const stage = document.querySelector("html:not([data-solo]) .stage");
  if (!stage) return;
  const places = freePlaces(layout, innerHeight > innerWidth);
  const boxes = /** @type {HTMLElement[]} */ ([...stage.children]);
  const edges = stage.getBoundingClientRect();
  for (const box of boxes) for (const side of ["--above", "--below"]) box.style.removeProperty(side);
  for (const [i, box] of boxes.entries()) {
    const name = box.dataset.widget ?? "";
    if (!PUSHERS.includes(name)) continue;
    const { x, y } = places[name];
    box.style.setProperty("--x", String(x));
    box.style.setProperty("--y", String(y));
    const own = box.getBoundingClientRect();
    if (!own.height || (y > 0 && y < 1)) continue;
    const kept = GAP_PX + (y ? edges.bottom - own.top : own.bottom - edges.top);
    for (const other of boxes.slice(i + 1)) {
      if (sharedWidth(own, other.getBoundingClientRect()) > 1)
        other.style.setProperty(y ? "--below" : "--above", `${kept}px`);
    }
  }
}
