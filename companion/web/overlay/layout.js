// The layout's defaults and limits. Whatever is stored, the overlay gets a whole and sane one.
/** @import { ById, Layout } from "./types.js" */

export const THEMES = ["edge", "neon", "signal", "tome", "soot", "rune", "plain"];

/** Default, least, most. @type {ById<number[]>} */
export const NUMBERS = {
  size: [1, 0.5, 2],
  volume: [0.6, 0, 1],
  delay_ms: [0, 0, 30_000],
  watch_delay_ms: [0, 0, 120_000],
  dice_ms: [1400, 400, 4000],
  card_ms: [10_000, 1000, 120_000],
  title_ms: [6000, 1000, 60_000],
  page_ms: [10_000, 1000, 60_000],
  feed_rows: [4, 1, 12],
};

/** From back to front: x and y on a wide screen, then on a tall one. @type {ById<number[]>} */
export const PLACES = {
  turns: [0.5, 0, 0.5, 0.39],
  foes: [0, 1, 0.5, 0.52],
  sheets: [0, 1, 0, 0],
  progress: [1, 0, 1, 0],
  party: [0, 0, 0, 0],
  clocks: [1, 0, 1, 0],
  feed: [1, 1, 1, 1],
  shown: [0.5, 0, 0.5, 0.56],
  title: [0.5, 0.06, 0.5, 0.44],
  card: [0.5, 1, 0, 1],
  dice: [0.5, 0.4, 0.5, 0.68],
};

/** @type {(value: unknown, limits: number[]) => number} */
const within = (value, [usual, least, most]) =>
  typeof value === "number" ? Math.min(most, Math.max(least, value)) : usual;

/** @param {ById<any>} stored @param {boolean} [tall] @returns {Layout} */
export function readLayout(stored, tall = false) {
  const widgets = Object.entries(PLACES).map(([name, usual]) => {
    const { x, y, size, hidden, across = name === "turns", always } = stored.widgets?.[name] ?? {};
    const [left, top] = usual.slice(tall ? 2 : 0);
    const place = { x: within(x, [left, 0, 1]), y: within(y, [top, 0, 1]), size: within(size, NUMBERS.size) };
    const placed = typeof (x ?? y) === "number";
    return [name, { ...place, placed, hidden: hidden === true, across: across === true, always: always === true }];
  });
  return {
    .../** @type {any} */ (
      Object.fromEntries(Object.keys(NUMBERS).map((key) => [key, within(stored[key], NUMBERS[key])]))
    ),
    theme: THEMES.includes(stored.theme) ? stored.theme : "",
    language: typeof stored.language === "string" ? stored.language : "",
    sound: stored.sound === true,
    hold: stored.hold === true,
    widgets: Object.fromEntries(widgets),
  };
}
