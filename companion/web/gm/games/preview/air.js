// Runs in the pane's frame: the overlay's own widgets, one under another, on the trial table.
/** @import { Frame, Scene } from "../../../overlay/types.js" */
/** @import { Picture, Told } from "./types.js" */
import { readLayout } from "../../../overlay/layout.js";
import { Loader, fetchTheme } from "../../../overlay/loader.js";
import { hasCard } from "../../../overlay/story.js";
import { el } from "../../../shared/dom.js";
import { unreachable } from "../../../shared/http.js";
import { say } from "../../../shared/i18n.js";
import { loadMechanisms } from "../../../shared/mechanisms.js";

const LONGEST_TIMER_MS = 2 ** 31 - 1;
/** Each widget, and the part of the pack for which it comes first. */
const WIDGETS = { card: "", party: "", sheets: "sheets", progress: "progress", foes: "bestiary" };

const root = document.documentElement;
/** @type {Picture | undefined} */
let picture;
/** The entry on the card. @type {string | undefined} */
let shown;
/** @type {Promise<unknown>} */
let showing = Promise.resolve();

/** @type {Scene} */
const scene = {
  state: null,
  pack: null,
  hooks: [],
  layout: { ...readLayout({}), card_ms: LONGEST_TIMER_MS },
  wording: "",
  cancellations: 0,
  say: (words) => say(words, picture?.game.glossary ?? {}, scene.state),
  sound() {},
  query: async () => unreachable(),
};

const loader = new Loader([""], draw);
for (const name of Object.keys(WIDGETS)) {
  const box = el("div.widget", { "data-widget": name });
  loader.slots.push({ name, box, scene, only: name === "foes" ? () => true : undefined, wanted: () => true });
}
root.dataset.solo = "card";
document.body.append(
  el(
    "div.stage",
    loader.slots.map(({ box }) => box),
  ),
);

/** A new card plays its entrance. One that was only reworded changes in place. */
function draw() {
  const [card, ...rest] = loader.slots.map(({ widget }) => widget);
  const entry = scene.state?.log.findLast(hasCard);
  for (const widget of rest) widget?.draw();
  if (!card) return;
  if (entry?.id === shown) return card.draw();
  shown = entry?.id;
  card.clear?.();
  card.draw(/** @type {Frame} */ ({ type: "frame", entry, updates: [], removed: [], changes: [], cues: [] }));
}

/** @param {Picture} next */
async function show(next) {
  const { game, air: state, subject } = next;
  loader.language = parent.document.documentElement.lang;
  const [{ hooksFor }] = await Promise.all([
    loadMechanisms(game, ["overlay"]),
    fetchTheme(game.pack.look),
    loader.supply({ state, layout: scene.layout }),
    loader.speak(),
  ]);
  picture = next;
  Object.assign(scene, { state, pack: game.on_air, wording: [loader.language, next.revision].join() });
  scene.hooks = hooksFor(scene);
  root.dataset.theme = game.pack.look;
  Object.values(WIDGETS).forEach((part, at) =>
    loader.slots[at].box.classList.toggle("subject", !at || (part !== "" && part === subject.part)),
  );
  draw();
}

addEventListener("trial", (event) => {
  const { picture: next } = /** @type {Told} */ (event).detail;
  const showNext = () => next && show(next);
  showing = showing.then(showNext, showNext);
});
addEventListener("resize", draw);
document.fonts.addEventListener("loadingdone", draw);
