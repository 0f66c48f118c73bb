// The real overlay in a frame, under a handle for each widget.
/** @import { ById } from "../../shared/types.js" */
import { readLayout } from "../../overlay/layout.js";
import { freePlaces } from "../../overlay/room.js";
import { t } from "../../shared/i18n.js";
import { h, redraw } from "../../ui/kit/index.js";
import { changeWidget, save, storedLayout, widgetsOf } from "./draft.js";
import { sampleFor } from "./sample.js";

/** @typedef {{ shape: string, backdrop: string, widget: string }} Choice */

/** @type {ById<number[]>} */
export const SHAPES = { "16:9": [1280, 720], "4:3": [960, 720], "9:16": [720, 1280] };
/** The room that an empty widget would take, in em. @type {ById<number[]>} */
const EMPTY = {
  turns: [25, 2],
  foes: [12.7, 9],
  sheets: [15.5, 6],
  progress: [15.5, 4],
  party: [15.5, 9],
  clocks: [14, 8],
  feed: [14, 8],
  shown: [25, 13],
  title: [25, 6],
  card: [25, 9],
  dice: [26, 12],
};
/** @type {ById<number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const SNAP = 0.02;

/** @type {HTMLIFrameElement | null} */
let frame = null;
let told = "";
/** @type {{ from: number[], place: number[], moved: boolean } | null} */
let drag = null;

/** @param {number} value */
const clamp = (value) => Math.round(Math.min(1, Math.max(0, value)) * 1000) / 1000;
/** @param {number} value */
const snap = (value) => [0, 0.5, 1].find((line) => Math.abs(line - value) < SNAP) ?? clamp(value);

/** A widget's size and the screen's margin, as shares of the screen. @param {string} name @param {number[]} screen */
function measure(name, [wide, tall]) {
  const page = frame?.contentDocument;
  /** @type {HTMLElement | null | undefined} */
  const box = page?.querySelector(`[data-widget="${name}"]`);
  if (!page || !box) return null;
  const [rem, em] = [page.documentElement, box].map((node) => parseFloat(getComputedStyle(node).fontSize));
  const width = (box.offsetWidth || EMPTY[name][0] * em) / wide;
  const height = (box.offsetHeight || EMPTY[name][1] * em) / tall;
  const size = [width, height];
  const margin = [rem / wide, rem / tall];
  const slack = size.map((length, axis) => Math.max(0.01, 1 - 2 * margin[axis] - length));
  // What other widgets take of its column.
  const kept = ["--above", "--below"].map((side) => (parseFloat(box.style.getPropertyValue(side)) || 0) / tall);
  return { size, margin, slack, kept, busy: Boolean(box.firstChild?.firstChild) };
}

/** @param {App} app @param {Choice} choice @param {string} name */
function handle(app, choice, name) {
  const screen = SHAPES[choice.shape];
  const tall = screen[1] > screen[0];
  const { x, y, hidden } = freePlaces(readLayout(storedLayout(app), tall), tall)[name];
  const room = measure(name, screen);
  if (hidden || !room) return null;
  const { size, margin, slack, kept } = room;
  const percent = (/** @type {number} */ share) => `${share * 100}%`;
  const left = percent(margin[0] + x * slack[0]);
  const top = percent(margin[1] + Math.max(kept[0], Math.min(y * slack[1], slack[1] - kept[1])));
  const drop = () => {
    if (drag?.moved) save(app);
    drag = null;
  };
  return h(
    "button.editor-handle",
    {
      key: name,
      class: room.busy && name !== "dice" && "busy",
      "data-handle": name,
      "aria-pressed": choice.widget === name,
      "aria-describedby": "editor-hint",
      style: { left, top, width: percent(size[0]), height: percent(size[1]) },
      onfocus: () => (choice.widget = name),
      onpointerdown(event) {
        choice.widget = name;
        drag = { from: [event.clientX, event.clientY], place: [x, y], moved: false };
        event.currentTarget.setPointerCapture(event.pointerId);
      },
      onpointermove(event) {
        if (!drag) return;
        const { width, height } = event.currentTarget.parentNode.getBoundingClientRect();
        const [across, down] = [event.clientX - drag.from[0], event.clientY - drag.from[1]];
        drag.moved ||= Math.hypot(across, down) > 3;
        const [fromX, fromY] = drag.place;
        const place = { x: snap(fromX + across / width / slack[0]), y: snap(fromY + down / height / slack[1]) };
        if (drag.moved) changeWidget(app, name, place);
      },
      onlostpointercapture: drop,
      onkeydown(event) {
        const [arrow, step] = [ARROWS[event.key], event.shiftKey ? 0.1 : 0.01];
        if (!arrow) return;
        event.preventDefault();
        changeWidget(app, name, { x: clamp(x + arrow[0] * step), y: clamp(y + arrow[1] * step) });
      },
      onkeyup: () => save(app),
      onblur: () => save(app),
    },
    h("span.clip", t(`editor.widget.${name}`)),
  );
}

/** @param {App} app @param {Choice} choice @param {string} key The overlay's key. */
export function preview(app, choice, key) {
  const [wide, tall] = SHAPES[choice.shape];
  const message = { layout: storedLayout(app), sample: sampleFor(app, choice.widget) };
  if (JSON.stringify(message) !== told) frame?.contentWindow?.postMessage(message, location.origin);
  told = JSON.stringify(message);
  /** @param {HTMLElement} screen */
  const follow = (screen) =>
    new ResizeObserver(() => {
      const inside = screen.querySelector("iframe");
      inside?.style.setProperty("transform", `scale(${screen.clientWidth / inside.offsetWidth})`);
      redraw();
    }).observe(screen);
  const onload = () => {
    told = "";
    // This page's own observer would not hear of the frame's boxes in OBS's Chromium, and report an error every frame.
    const inner = /** @type {typeof window | undefined} */ (frame?.contentWindow);
    if (!inner) return;
    const observer = new inner.ResizeObserver(redraw);
    inner.document.querySelectorAll(".widget").forEach((box) => observer.observe(box));
  };
  /** The key goes in by navigation, so that it stands in no attribute. @param {HTMLIFrameElement} element */
  const hook = (element) =>
    (frame = element).contentWindow?.location.replace(new URL(`overlay?preview=1#${key}`, location.href));
  return h(
    `div.editor-screen.${choice.backdrop}`,
    { key, hook: follow, style: { "aspect-ratio": `${wide} / ${tall}`, "max-width": `${(68 * wide) / tall}vh` } },
    h("iframe", { title: t("editor.preview"), width: wide, height: tall, tabindex: -1, hook, onload }),
    widgetsOf(app).map((name) => handle(app, choice, name)),
  );
}
