// Follows the table and drives the widgets. The overlay and the watch page both run on it.
/** @import { ById, Campaign, Frame, Page, Scene, Signal, Slot, Snapshot } from "./types.js" */
import { Connection } from "../shared/connection.js";
import { el } from "../shared/dom.js";
import { applyFrame } from "../shared/frames.js";
import { request } from "../shared/http.js";
import { say } from "../shared/i18n.js";
import { loadMechanisms } from "../shared/mechanisms.js";
import { THEMES, readLayout } from "./layout.js";
import { Loader, RETRY_MS, fetchTheme } from "./loader.js";
import { Queue } from "./queue.js";
import { cancelled, retract } from "./retract.js";

const KEPT_ENTRIES = 120;
/** The prefixes of the messages that entries and widgets use. */
const WORDS = ["log.", "status.", "mod.", "overlay.", "prompt.yes", "prompt.no"];

/** The glossary comes nested, which spells out less. @type {(tree: object, path?: string[]) => string[][]} */
const flatten = (tree, path = []) =>
  Object.entries(tree).flatMap(([name, it]) =>
    typeof it === "string" ? [[[...path, name].join("."), it]] : flatten(it, [...path, name]),
  );

export class Broadcast {
  /** @type {Campaign | null} */
  campaign = null;
  /** @type {ById<any>} */
  stored = {};
  testing = false;
  /** @type {ById<string>} */
  #glossary = {};
  /** @type {Snapshot | null} */
  #arriving = null;
  #attempt = 0;
  #theme = "plain";
  #page;
  #loader;
  #hiddenAt = 0;
  #wokeAt = 0;

  /** @type {Scene} */
  scene = {
    state: null,
    pack: null,
    hooks: [],
    layout: readLayout({}),
    wording: "",
    cancellations: 0,
    say: (words) => say(words, this.#glossary, this.scene.state),
    sound: (name, strength) => this.#page.sound(name, strength),
    query: (name) => this.#connection.query(name),
  };

  #queue = new Queue({
    layout: () => this.scene.layout,
    roll: (thrown, ms) => this.#widgets.forEach((widget) => widget.roll?.(thrown, ms)),
    tell: (entry) => this.#widgets.forEach((widget) => widget.tell?.(entry)),
    land: (frame, silent) => this.#land(frame, silent),
    slept: () => this.clear(undefined, true),
  });

  #connection;

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
    this.#loader = new Loader([...WORDS, ...page.words], () => this.draw());
    this.#connection = new Connection({
      hello: page.hello,
      ready: page.ready,
      snapshot: (snapshot) => this.#greet(snapshot),
      frame: (frame) => this.#receive(frame),
      signal: (signal) => this.#obey(signal),
      reply: (_, reply) => page.refusal?.(reply),
      status: (status) => {
        if (status === "refused") this.#greet({ type: "snapshot", state: null, campaign: null, overlay: this.stored });
        page.status?.(status);
      },
    });
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) this.#hiddenAt = Date.now();
      else if (Date.now() - this.#hiddenAt > 5000) {
        // What a frozen page missed arrives in one burst as it wakes.
        this.#wokeAt = Date.now();
        this.clear(undefined, true);
      }
    });
    addEventListener("resize", () => this.#redraw());
    document.fonts.addEventListener("loadingdone", () => this.draw());
  }

  get #widgets() {
    return this.#loader.slots.flatMap(({ widget }) => widget ?? []);
  }

  /** A box that its widget fills once it is wanted. They draw in this order. @param {string} name @param {Partial<Slot>} [options] */
  mount(name, options) {
    const box = el("div.widget", { "data-widget": name });
    this.#loader.slots.push({ name, box, scene: this.scene, wanted: () => true, ...options });
    return box;
  }

  /** @param {Frame} [frame] */
  draw(frame) {
    const { state, layout, wording } = this.scene;
    if (!wording) return;
    if (this.#connection.status === "online") this.#loader.supply({ state, layout, frame });
    for (const widget of this.#widgets) widget.draw(frame);
    this.#page.draw?.();
  }

  /** @param {string[]} [entries] @param {boolean} [passing] Only the dice, the card and the title. */
  clear(entries, passing) {
    if (entries) this.#queue.silence(entries);
    else this.#queue.flush();
    for (const slot of this.#loader.slots) delete slot.frame;
    for (const widget of this.#widgets) if (!passing || widget.passing) widget.clear?.(entries);
  }

  /** Takes a layout, and fetches the theme and the words if they have changed. @param {ById<any>} [stored] */
  async arrange(stored = this.stored) {
    const attempt = ++this.#attempt;
    this.stored = stored;
    const language = (this.#loader.language = this.#page.language(this));
    const wording = [language, this.campaign?.id, this.campaign?.revision].join();
    const retry = () =>
      setTimeout(() => attempt === this.#attempt && this.#connection.status === "online" && this.arrange(), RETRY_MS);
    const theme = [this.#page.theme, stored.theme, this.campaign?.look].find((it) => THEMES.includes(it)) ?? "plain";
    const styled = theme === this.#theme || fetchTheme(theme);
    if (wording !== this.scene.wording) {
      const [, loaded, answer] = await Promise.all([
        this.#loader.supply({ state: (this.#arriving ?? this.scene).state, layout: readLayout(stored) }),
        this.#loader.speak(),
        this.campaign && request(`api/pack?part=overlay.nested&lang=${language}`),
      ]);
      const reply = answer?.type === "result" ? answer.result : null;
      const mechanisms = reply && (await loadMechanisms(reply, ["overlay"]));
      if (attempt !== this.#attempt) return;
      const failed = !loaded || answer?.type === "error";
      const again = failed || mechanisms?.complete === false;
      if (again) retry();
      if (failed) return;
      this.#glossary = Object.fromEntries(flatten(reply?.glossary ?? {}));
      this.scene.wording = again ? `${wording}?` : wording;
      this.scene.pack = reply?.pack ?? null;
      this.scene.hooks = mechanisms?.hooksFor(this.scene) ?? [];
    }
    const isStyled = await styled;
    if (attempt !== this.#attempt) return;
    if (isStyled) this.#theme = theme;
    else retry();
    if (this.#arriving) this.scene.state = this.#arriving.state;
    this.#arriving = null;
    this.#redraw();
    this.#queue.resume();
  }

  #redraw() {
    this.scene.layout = readLayout(this.stored, innerHeight > innerWidth);
    if (this.scene.wording) document.documentElement.dataset.theme = this.#theme;
    this.#page.dress();
    this.draw();
  }

  /** A snapshot is the present: nothing from before it plays. @param {Snapshot} snapshot */
  #greet(snapshot) {
    this.#queue.reset();
    this.clear(undefined, true);
    this.#arriving = snapshot;
    this.campaign = snapshot.campaign;
    this.arrange(snapshot.overlay);
  }

  /** @param {Frame} frame */
  #receive(frame) {
    const entries = cancelled(frame);
    const undo = entries.length > 0;
    if (undo) this.clear(entries);
    this.scene.cancellations += entries.length;
    const urgent = retract(frame, this.#queue.frames, this.scene.state);
    if (undo || urgent.changes.length) this.#land(urgent, true);
    this.testing = false;
    this.#queue.add(frame, undo ? 0 : this.#page.delay(), undo || Date.now() - this.#wokeAt < 300);
  }

  /** @param {Frame} frame @param {boolean} silent */
  #land(frame, silent) {
    const { state } = this.scene;
    if (state && !("test" in frame)) this.scene.state = applyFrame(state, frame, KEPT_ENTRIES);
    this.draw(silent ? undefined : frame);
  }

  /** @param {Signal} signal */
  #obey({ signal, overlay, entry }) {
    if (signal === "overlay.layout") this.arrange(overlay);
    if (signal === "overlay.clear" && this.#page.hello.page === "overlay") this.clear();
    if (signal !== "overlay.test") return;
    this.testing = true;
    const frame = { type: "frame", test: true, entry, updates: [], removed: [], changes: [], cues: [] };
    this.#queue.add(/** @type {Frame} */ (frame), this.#page.delay());
  }
}
