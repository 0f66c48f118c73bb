// Line icons on a 24-unit grid. Each stands beside words, so screen readers skip them.
import { h } from "./view.js";

/** @param {number} x @param {number} y @param {number} r */
const ring = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${r * 2} 0a${r} ${r} 0 1 0 ${-r * 2} 0`;
/** @param {number} x @param {number} y */
const dot = (x, y) => ring(x, y, 0.5);

const BOX = "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3z";
const EYE = `M2.5 12Q6 5.5 12 5.5T21.5 12Q18 18.5 12 18.5T2.5 12z${ring(12, 12, 2.5)}`;
const WIFI = `M3 9.5a13.5 13.5 0 0 1 18 0M6.2 13a8.8 8.8 0 0 1 11.6 0M9.4 16.3a4 4 0 0 1 5.2 0${dot(12, 19.5)}`;
const SLASH = "M4 3.5l16 17";
const TRAY = "M4 16v4h16v-4";

/** @type {Record<string, string>} */
const PATHS = {
  bag: "M5 8h14l1 12H4zM9 11V7a3 3 0 0 1 6 0v4",
  bolt: "M13.5 3L5 13.5h6L10.5 21 19 10.5h-6z",
  book: "M12 7Q9 4 3 5v13q6-1 9 2q3-3 9-2V5q-6-1-9 2v13",
  car: `M3 17v-5l3-6h12l3 6v5zM3 12h18M6 17v2.5M18 17v2.5`,
  check: "M4.5 12.5l5 5 10-11",
  clock: `${ring(12, 12, 9)}M12 7v5l3.5 2`,
  close: "M6 6l12 12M18 6L6 18",
  copy: "M9 9h11v11H9zM5.5 15H4V4h11v1.5",
  dice: `${BOX}${dot(8.5, 8.5)}${dot(15.5, 8.5)}${dot(12, 12)}${dot(8.5, 15.5)}${dot(15.5, 15.5)}`,
  down: "M6 9.5l6 6 6-6",
  download: `${TRAY}M12 4v11M7.5 10.5L12 15l4.5-4.5`,
  edit: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  eye: EYE,
  "eye-off": EYE + SLASH,
  flag: "M5.5 21V4H19l-3 4.5 3 4.5H5.5",
  forward: "M9.5 5l7 7-7 7",
  hand: "M8 13V6M11.5 11V3.5M15 11V4.5M18.5 8v7q0 6-6.5 6Q8 21 6 17l-2-4",
  heart: "M12 20Q3 14 3 9a4.5 4.5 0 0 1 9-1a4.5 4.5 0 0 1 9 1q0 5-9 11z",
  image: `${BOX}${ring(9, 9.5, 1.3)}M5 18.5l9-6.5 6 4.5`,
  info: `${ring(12, 12, 9)}M12 11.5v5${dot(12, 8)}`,
  link: "M9 15l6-6M11 6.5l1.5-1.5a4.5 4.5 0 0 1 6.5 6.5L17.5 13M13 17.5L11.5 19A4.5 4.5 0 0 1 5 12.5L6.5 11",
  lock: "M5.5 11h13v9h-13zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  log: "M4 5h16v11.5H10L6 20v-3.5H4zM8 9h8M8 12.5h5",
  minus: "M5.5 12h13",
  moon: "M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5z",
  more: ring(5, 12, 0.9) + ring(12, 12, 0.9) + ring(19, 12, 0.9),
  note: "M6 3h8l4.5 4.5V21H6zM13.5 3v5h5M9.5 13h5.5M9.5 16.5h5.5",
  party: `${ring(9, 8, 3.3)}M2.5 20q.5-5.5 6.5-5.5t6.5 5.5M16 5a3.3 3.3 0 0 1 0 6M18 15q3.2 1.2 3.5 5`,
  play: "M7.5 4.5v15L19.5 12z",
  plus: "M5.5 12h13M12 5.5v13",
  print: "M7 8V3.5h10V8M7 17H3.5V8h17v9H17M7 13.5h10v7H7z",
  redo: "M15.5 4.5L20 9l-4.5 4.5M20 9H9.5a5.25 5.25 0 0 0 0 10.5H13",
  search: `${ring(10.5, 10.5, 6.5)}M15.5 15.5l5 5`,
  send: "M4 4.5L21 12 4 19.5 7 12zM7 12h6",
  settings: `M4 7h8.5M17.5 7H20M4 17h2.5M11.5 17H20${ring(15, 7, 2.5)}${ring(9, 17, 2.5)}`,
  sheet: `M5 3h14v18H5z${ring(12, 9, 2.3)}M8.5 14.5h7M8.5 17.5h7`,
  shield: "M12 3l7.5 3v6q0 6-7.5 9-7.5-3-7.5-9V6z",
  show: "M3 4.5h18v12H3zM12 16.5V20M8 20h8",
  skull: `M8 20.5v-3.5a8 7.5 0 1 1 8 0v3.5zM12 18v2.5${ring(9, 11.5, 1)}${ring(15, 11.5, 1)}`,
  star: "M12 3.5l2.6 5.6 6.1.8-4.5 4.2 1.2 6L12 17.1l-5.4 3 1.2-6-4.5-4.2 6.1-.8z",
  stop: "M6 6h12v12H6z",
  sun: `${ring(12, 12, 4)}M12 2.5v2M12 19.5v2M2.5 12h2M19.5 12h2M5.3 5.3l1.4 1.4M17.3 17.3l1.4 1.4M5.3 18.7l1.4-1.4M17.3 6.7l1.4-1.4`,
  target: `${ring(12, 12, 7)}${dot(12, 12)}M12 2v5M12 17v5M2 12h5M17 12h5`,
  trash: "M4 7h16M9.5 7V4h5v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  undo: "M8.5 4.5L4 9l4.5 4.5M4 9h10.5a5.25 5.25 0 0 1 0 10.5H11",
  up: "M6 14.5l6-6 6 6",
  upload: `${TRAY}M12 15V4M7.5 8.5L12 4l4.5 4.5`,
  user: `${ring(12, 8, 4)}M4.5 20.5q.5-6 7.5-6t7.5 6`,
  warning: `M12 3.5L21.5 20h-19zM12 10v3.5${dot(12, 16.8)}`,
  wave: "M4 13.5q4-7 8-1.5t8-1.5",
  wifi: WIFI,
  "wifi-off": WIFI + SLASH,
};

/** @param {string} name */
export const icon = (name) =>
  h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: PATHS[name] }));
