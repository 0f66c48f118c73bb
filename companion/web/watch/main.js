// The audience's page: the overlay's widgets in a column, and the evening's log. The server holds it behind the video.
/** @import { Status } from "../overlay/types.js" */
import { Broadcast } from "../overlay/broadcast.js";
import { isCalledFor } from "../overlay/loader.js";
import { el } from "../shared/dom.js";
import { LANGUAGES, dotted, language, pickLanguage, t } from "../shared/i18n.js";
import { adoptLink } from "../shared/key.js";
import { store } from "../shared/storage.js";
import { logWidget } from "./log.js";

/** @type {Status} */
let status = "connecting";
let sound = false;
/** Why a relay or a tunnel has no room, in words. */
let full = "";

adoptLink();
// Opening another link changes only the fragment, which loads nothing by itself.
addEventListener("hashchange", () => location.hash && location.reload());
/** @type {Broadcast} */
const broadcast = new Broadcast({
  words: ["watch."],
  hello: { page: "watch", live: true },
  language: ({ campaign }) => pickLanguage(...navigator.languages, campaign?.language),
  delay: () => 0,
  dress,
  draw,
  sound: (name, strength = 1) => sound && import("../overlay/sound.js").then(({ play }) => play(name, strength * 0.6)),
  refusal(reply) {
    if (reply.type !== "error" || !reply.code.endsWith("_full")) return;
    full = reply.message;
    if (broadcast.scene.wording) drawPlace();
  },
  status(now) {
    status = now;
    if (now === "online") full = "";
    if (broadcast.scene.wording) dress();
    else if (now === "offline") broadcast.arrange();
  },
});
const { scene } = broadcast;

const [heading, place, notice] = [el("h1"), el("p.place"), el("p.notice", { role: "status" })];
const speaker = el("button", { type: "button", onclick: () => ((sound = !sound), scene.sound("neutral"), dress()) });
const picker = /** @type {HTMLSelectElement} */ (
  el(
    "select",
    { onchange: () => (store("language", picker.value), broadcast.arrange()) },
    Object.entries(LANGUAGES).map(([code, name]) => el("option", { value: code, lang: code }, name)),
  )
);

/** @param {string} name @param {unknown} [only] */
const mount = (name, only) => broadcast.mount(name, { only, wanted: (now) => isCalledFor(name, now, true) });

/** @type {{ name: string, node: HTMLElement, title: HTMLElement, box: HTMLElement }[]} */
const sections = [];

/** A heading over a widget, hidden while the widget is empty. @param {string} name */
function section(name, box = mount(name)) {
  const title = el("h2");
  const node = el("section", title, box);
  sections.push({ name, node, title, box });
  return node;
}

const log = logWidget(scene);
const live = el(
  "div.live",
  { "aria-live": "polite", onclick: () => broadcast.clear(undefined, true) },
  ["title", "dice", "card"].map((name) => mount(name)),
);
const table = el(
  "div",
  mount("shown"),
  section("turns"),
  section("party"),
  mount("sheets"),
  section("progress"),
  section(
    "foes",
    mount("foes", () => true),
  ),
  section("clocks"),
);
const page = [
  el("header", el("div", heading, place), speaker, picker),
  el("main", notice, table, section("log", el("div.widget", { "data-widget": "log" }, log.node)), live),
];

function draw() {
  log.draw();
  for (const { name, node, title, box } of sections) {
    title.textContent = t(`watch.${name}`);
    node.hidden = !box.firstChild?.firstChild;
  }
  drawPlace();
}

function drawPlace() {
  const story = scene.state?.story;
  const marks = /** @type {const} */ (["act", "scene"]).map((level) => {
    const mark = story?.[level];
    return mark && (mark.title || t(`overlay.${level}`, { number: mark.number }));
  });
  place.textContent = dotted(story?.session && t("overlay.session", { number: story.session }), ...marks);
  const { characters = {}, clocks = {}, log = [] } = scene.state ?? {};
  const empty = !Object.keys({ ...characters, ...clocks }).length && log.every(({ quiet }) => quiet);
  notice.textContent =
    full || (status === "refused" || status === "offline" ? t(`watch.${status}`) : empty ? t("watch.waiting") : "");
}

function dress() {
  const { campaign } = broadcast;
  if (!scene.wording) return;
  if (!heading.isConnected) document.body.append(...page);
  document.title = heading.textContent = campaign?.name ?? "Companion";
  speaker.textContent = t("watch.sound");
  speaker.setAttribute("aria-pressed", String(sound));
  picker.setAttribute("aria-label", t("watch.language"));
  picker.value = language();
  drawPlace();
}
