// Fetches a theme, or a widget's code, styles and words, once it is to be shown, and tries again until they come.
/** @import { ById, Kit, Now, Slot } from "./types.js" */
import { el } from "../shared/dom.js";
import { loadLanguage } from "../shared/i18n.js";

export const RETRY_MS = 3000;
const FIGHT = ["widgets/fighters.js", "room.js", "widgets/fight.css"];
const GAUGES = ["widgets/gauges.js", "../shared/clock-face.js"];
const SHARED = ["room.js", "widgets/shared.css"];

/** @type {ById<Kit>} */
const KITS = {
  turns: { needs: FIGHT, words: "overlay_fight." },
  foes: { needs: FIGHT, words: "overlay_fight." },
  sheets: { needs: [...SHARED, ...GAUGES] },
  progress: { needs: SHARED },
  party: { needs: GAUGES },
  clocks: { needs: ["../shared/clock-face.js"] },
  feed: { needs: ["widgets/feed.css"] },
  shown: { needs: ["widgets/statistics.js", "widgets/shown.css"], words: "overlay_stats." },
  title: { needs: ["widgets/title.css"] },
  card: { needs: ["widgets/lines.js", "widgets/card.css"] },
  dice: {
    script: "dice/tray.js",
    needs: ["dice/flight.js", "dice/paint.js", "dice/solids.js", "dice/space.js", "dice/tray.css"],
  },
};

/** The rest are fetched at the start. @param {string} name @param {Now} now @param {boolean} always For the foes. */
export function isCalledFor(name, { state, frame }, always) {
  const happened = frame ? [frame.entry?.kind, ...frame.cues.map(({ kind }) => kind)].join() : "";
  if (name === "title") return /story|session|turns|death|revival/.test(happened);
  if (name === "shown") return Boolean(state?.showing.stream);
  if (name === "sheets" || name === "progress") return Object.keys(state?.[name] ?? {}).length > 0;
  if (name === "foes" && always) return Object.keys(state?.npcs ?? {}).length > 0;
  return (name !== "turns" && name !== "foes") || Boolean(state?.turns.order);
}

/** @type {Map<string, unknown>} */
const fetched = new Map();
let failures = 0;
const [baseStyles, pageStyles] = document.querySelectorAll("link[rel=stylesheet]");

/** A browser never retries a module's address, so a widget's imports are tried by `fetch` first. @param {string} file */
async function fetchFile(file) {
  const { href } = new URL(file, import.meta.url);
  if (file.endsWith(".js")) return fetch(href).then((response) => (response.ok ? response.text() : Promise.reject()));
  const link = el("link", { rel: "stylesheet", href });
  link.addEventListener("error", () => link.remove());
  // A theme wins over the widgets' styles, and the page's and the streamer's own CSS over both.
  if (file.startsWith("themes/")) pageStyles.before(link);
  else baseStyles.after(link);
  await new Promise((onload, onerror) => Object.assign(link, { onload, onerror }));
}

/** Fetches a file unless it has come or is on its way. @param {string} file */
function need(file) {
  if (!fetched.has(file)) {
    const coming = fetchFile(file).catch(() => (fetched.delete(file), Promise.reject()));
    fetched.set(file, coming);
  }
  return fetched.get(file);
}

/** Whether a theme's styles have come. The plain theme has none of its own. @param {string} name */
export async function fetchTheme(name) {
  try {
    if (name !== "plain") await need(`themes/${name}.css`);
    return true;
  } catch {
    return false;
  }
}

/** The widget's module, or null. @param {string} name */
async function fetchKit(name) {
  const { needs, script = `widgets/${name}.js` } = KITS[name];
  try {
    await Promise.all(needs.map(need));
    return await import(`./${script}${failures ? `?${failures}` : ""}`);
  } catch {
    failures++;
    return null;
  }
}

export class Loader {
  /** @type {Slot[]} */
  slots = [];
  language = "en";
  #words;
  #asked = "";
  #spoken = Promise.resolve(false);
  #redraw;

  /** @param {string[]} words Key prefixes. @param {() => void} redraw */
  constructor(words, redraw) {
    this.#words = new Set(words);
    this.#redraw = redraw;
  }

  /** Whether the words have come. Each list replaces the one before, so they are fetched in turn. */
  speak() {
    const [language, words] = [this.language, [...this.#words].sort()];
    const asked = [language, words].join();
    if (asked !== this.#asked) this.#spoken = this.#spoken.then(() => loadLanguage(language, words));
    this.#asked = asked;
    return this.#spoken.then((spoken) => (spoken || (this.#asked = ""), spoken));
  }

  /** Starts on the widgets that are wanted and missing. @param {Now} now */
  supply(now) {
    const due = this.slots.filter((slot) => !slot.loading && (slot.failed || slot.wanted(now)));
    for (const { name } of due) this.#words.add(KITS[name].words ?? "overlay.");
    for (const slot of due) Object.assign(slot, { loading: this.#load(slot), frame: now.frame });
    return Promise.all(this.slots.map(({ loading }) => loading));
  }

  /** @param {Slot} slot */
  async #load(slot) {
    const [spoken, module] = await Promise.all([this.speak(), fetchKit(slot.name)]);
    slot.failed = !spoken || !module;
    if (slot.failed) return void setTimeout(() => (delete slot.loading, this.#redraw()), RETRY_MS);
    const widget = (slot.widget = module.default(slot.scene, slot.only));
    slot.box.append(widget.node);
    if (slot.frame) widget.draw(slot.frame);
    this.#redraw();
  }
}
