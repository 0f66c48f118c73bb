// The page for OBS: every widget in its place, or the one that the address names.
/** @import { ById, Scene, Widget } from "./types.js" */
import { el } from "../shared/dom.js";
import { pickLanguage } from "../shared/i18n.js";
import { adoptLink } from "../shared/key.js";
import { Broadcast } from "./broadcast.js";
import { diceWidget } from "./dice/tray.js";
import { PLACES, THEMES } from "./layout.js";
import { cardWidget } from "./widgets/card.js";
import { clocksWidget } from "./widgets/clocks.js";
import { feedWidget } from "./widgets/feed.js";
import { partyWidget } from "./widgets/party.js";
import { shownWidget } from "./widgets/shown.js";
import { titleWidget } from "./widgets/title.js";

// OBS copies the console into logs that people post.
for (const fault of ["error", "unhandledrejection"]) addEventListener(fault, (event) => event.preventDefault());

const root = document.documentElement;
const asked = new URLSearchParams(location.search);
const preview = asked.has("preview");
const solo = asked.get("widget") ?? "";

/** @type {ById<(scene: Scene) => Widget>} */
const MAKERS = {
  party: (scene) => partyWidget(scene, asked.get("character")),
  clocks: (scene) => clocksWidget(scene, asked.get("clock")),
  feed: feedWidget,
  shown: shownWidget,
  title: titleWidget,
  card: cardWidget,
  dice: diceWidget,
};
/** @type {ById<string[]>} */
const GROUPS = { roll: ["card", "dice"], character: ["party"], clock: ["clocks"] };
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
  ready,
  language: ({ stored, campaign }) => pickLanguage(String(stored.language), campaign?.language),
  delay: () => broadcast.scene.layout.delay_ms,
  dress,
  sound(name, strength = 1) {
    const { sound, volume, hold } = broadcast.scene.layout;
    // A plain browser complains of sound before a click. OBS does not.
    const allowed = "obsstudio" in window || navigator.userActivation?.hasBeenActive;
    const wanted = asked.has("sound") ? asked.get("sound") === "1" : sound && allowed;
    if (wanted && !hold && (!preview || broadcast.testing))
      import("./sound.js").then(({ play }) => play(name, volume * strength));
  },
});

const boxes = names.map((name) => {
  const { scene } = broadcast;
  const hidden = () => names === all && scene.layout.widgets[name].hidden;
  const sound = /** @type {Scene["sound"]} */ (...cue) => void (hidden() || scene.sound(...cue));
  const widget = MAKERS[name](Object.assign(Object.create(scene), { sound }));
  broadcast.widgets.push(widget);
  return el("div.widget", { "data-widget": name }, widget.node);
});
if (names !== all) root.dataset.solo = solo;
root.toggleAttribute("data-across", asked.get("across") === "1");
document.body.append(el("div.stage", boxes));

function dress() {
  const { layout } = broadcast.scene;
  const themes = [asked.get("theme"), layout.theme, broadcast.campaign?.look];
  root.dataset.theme = themes.find((theme) => THEMES.includes(theme ?? "")) ?? "plain";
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
if (preview) addEventListener("message", ({ origin, data }) => origin === location.origin && broadcast.arrange(data));
