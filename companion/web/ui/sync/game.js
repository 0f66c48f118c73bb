// The game in the reader's language, its mechanisms' hooks, and the interface's words.
/** @import { ById, Campaign, Pack } from "../../shared/types.js" */
import { request } from "../../shared/http.js";
import { language, loadLanguage, pickLanguage } from "../../shared/i18n.js";
import { loadMechanisms } from "../../shared/mechanisms.js";
import { store } from "../../shared/storage.js";
import { redraw } from "../kit/index.js";

const RETRY_MS = 2000;

export class Game {
  /** @type {Pack | null} */
  pack = null;
  /** @type {ById<string>} */
  glossary = {};
  /** @type {ById<any>[]} */
  hooks = [];
  machineWritten = false;
  /** The game was edited, so the state may not fit `pack`. The page is not redrawn until the new pack is here. */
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
    const answer = await request("api/pack");
    const reply = answer.type === "result" ? answer.result : null;
    const mechanisms = reply && (await loadMechanisms(reply, app.modules));
    if (asked !== wanted()) return;
    this.behind = false;
    if (mechanisms?.complete) this.#packFor = asked;
    else setTimeout(() => app.status === "online" && this.load(), RETRY_MS);
    if (!mechanisms) return;
    this.pack = reply.pack;
    this.glossary = reply.glossary;
    this.machineWritten = reply.machine_written;
    this.hooks = mechanisms.hooksFor(app);
    redraw();
  }
}
