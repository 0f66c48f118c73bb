// The interface's words and the game, in the reader's language.
/** @import { ById, Campaign, Pack } from "../../shared/types.js" */
/** @import { App } from "../app.js" */
import { fetchPack } from "../../shared/http.js";
import { language, loadLanguage, pickLanguage } from "../../shared/i18n.js";
import { store } from "../../shared/storage.js";
import { redraw } from "../kit/view.js";

const RETRY_MS = 2000;

export class Game {
  /** @type {Pack | null} */
  pack = null;
  /** @type {ById<string>} */
  glossary = {};
  machineWritten = false;
  /** The game was edited, and the state no longer fits the pack in hand: the page rests until the new one is here. */
  behind = false;
  #packFor = "";
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  /** Nothing can be drawn before this. */
  async start() {
    while (!(await loadLanguage(pickLanguage()))) await new Promise((resume) => setTimeout(resume, RETRY_MS));
  }

  /** @param {Campaign | null} before @param {Campaign | null} now */
  follow(before, now) {
    if (before && now?.id !== before.id) this.pack = null;
    this.behind = Boolean(this.pack) && (this.behind || now?.revision !== before?.revision);
  }

  /** @param {string} code */
  setLanguage(code) {
    store("language", code);
    const address = new URL(location.href);
    address.searchParams.delete("lang");
    history.replaceState(null, "", address);
    return this.load();
  }

  /** Fetches what a change of language or of pack has made stale. */
  async load() {
    const app = this.#app;
    const code = pickLanguage(app.campaign?.language);
    if (code !== language() && (await loadLanguage(code))) {
      app.connection?.tell({ type: "language", language: language() });
      redraw();
    }
    const wanted = () => [app.campaign?.id, app.campaign?.revision, language()].join();
    const asked = wanted();
    if (!app.campaign || (this.pack && this.#packFor === asked)) {
      this.behind = false;
      return;
    }
    const reply = await fetchPack();
    if (asked !== wanted()) return;
    this.behind = false;
    if (!reply) return void setTimeout(() => app.status === "online" && this.load(), RETRY_MS);
    this.pack = reply.pack;
    this.glossary = reply.glossary;
    this.machineWritten = reply.machine_written;
    this.#packFor = asked;
    redraw();
  }
}
