// The page for OBS: every widget in its place, or the one that the address names.
/** @import { ById, Scene, Slot, State } from "./types.js" */
import { el } from "../shared/dom.js";
import { pickLanguage } from "../shared/i18n.js";
import { adoptLink } from "../shared/key.js";
import { Broadcast } from "./broadcast.js";
import { PLACES } from "./layout.js";
import { isCalledFor } from "./loader.js";

// OBS copies the console into logs that people post.
for (const fault of ["error", "unhandledrejection"]) addEventListener(fault, (event) => event.preventDefault());

const root = document.documentElement;
const asked = new URLSearchParams(location.search);
const preview = asked.has("preview");
const solo = asked.get("widget") ?? "";

/** @type {ById<string[]>} */
const GROUPS = { roll: ["card", "dice"], character: ["party"], clock: ["clocks"], sheet: ["sheets"] };
const all = Object.keys(PLACES);
const names = Object.hasOwn(GROUPS, solo) ? GROUPS[solo] : all.includes(solo) ? [solo] : all;

const probe = new Worker("static/overlay/probe.js");
let trusted = false;
/** OBS logs each failed socket, so a worker checks for the server first, provided that it has ever reached it. */
const ready = () =>
  new Promise((answer) => {
    probe.onmessage = ({ data: up }) => ((trusted ||= up), answer(up));
    probe.postMessage(0);
    if (trusted) setTimeout(answer, 8000, true);
    else answer(true);
  });

adoptLink();
/** @type {Broadcast} */
const broadcast = new Broadcast({
  words: [],
  hello: { page: "overlay", preview },
  theme: asked.get("theme"),
  ready,
  language: ({ stored, campaign }) => pickLanguage(String(stored.language), campaign?.language),
  delay: () => broadcast.scene.layout.delay_ms,
  dress,
  draw: settle,
  sound(name, strength = 1) {
    const { sound, volume, hold } = broadcast.scene.layout;
    // A plain browser complains of sound before a click. OBS does not.
    const allowed = "obsstudio" in window || navigator.userActivation?.hasBeenActive;
    const wanted = asked.has("sound") ? asked.get("sound") === "1" : sound && allowed;
    if (wanted && !hold && (!preview || broadcast.testing))
      import("./sound.js").then(({ play }) => play(name, volume * strength));
  },
});

/** The editor's made-up fight or tracks. @type {Partial<State> | null} */
let sample = null;
/** @type {(state: State | null) => State | null} */
const sampled = (state) => (sample && state ? { ...state, ...sample } : state);
const always = (layout = broadcast.scene.layout) =>
  names === all ? layout.widgets.foes.always : asked.get("always") === "1";
/** @type {ById<Slot["only"]>} */
const ONLY = { party: asked.get("character"), clocks: asked.get("clock"), sheets: asked.get("sheet"), foes: always };

const boxes = names.map((name) => {
  const { scene } = broadcast;
  const hidden = (layout = scene.layout) => names === all && layout.widgets[name].hidden;
  const sound = /** @type {Scene["sound"]} */ (...cue) => void (hidden() || scene.sound(...cue));
  const own = Object.assign(Object.create(scene), { sound });
  if (["turns", "foes", "progress"].includes(name))
    Object.defineProperty(own, "state", { get: () => sampled(scene.state) });
  /** @type {Slot["wanted"]} */
  const wanted = (now) =>
    !hidden(now.layout) && isCalledFor(name, { ...now, state: sampled(now.state) }, always(now.layout));
  return broadcast.mount(name, { scene: own, only: ONLY[name], wanted });
});
if (names !== all) root.dataset.solo = solo;
root.toggleAttribute("data-across", asked.get("across") === "1");
document.body.append(el("div.stage", boxes));

let [widths, settling] = ["", false];

/** A list that has made room for a fight may have grown a column, and so need other room. */
function settle() {
  if (settling || !sampled(broadcast.scene.state)?.turns.order) return;
  const was = widths;
  widths = boxes.map((box) => box.offsetWidth).join();
  settling = widths !== was;
  if (settling) broadcast.draw();
  settling = false;
}

function dress() {
  const { layout } = broadcast.scene;
  root.toggleAttribute("data-hold", layout.hold && !preview);
  boxes.forEach((box, i) => {
    const { x, y, size, hidden, across } = layout.widgets[names[i]];
    box.classList.toggle("across", names === all ? across : asked.get("across") === "1");
    if (names !== all) return;
    box.hidden = hidden;
    box.style.cssText = `--x: ${x}; --y: ${y}; --size: ${size * layout.size}`;
  });
}

// The editor moves the preview's widgets before it saves.
addEventListener("message", ({ origin, data }) => {
  if (!preview || origin !== location.origin) return;
  sample = data.sample;
  broadcast.arrange(data.layout);
});
