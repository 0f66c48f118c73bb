// Runs in the pane's frame: the phone's own components, on the trial table.
/** @import { Command } from "../../../shared/messages.js" */
/** @import { Trial } from "./trial.js" */
/** @import { Picture, Told } from "./types.js" */
import { dock } from "../../../player/dock.js";
import { announce } from "../../../player/news.js";
import { tableTab } from "../../../player/table.js";
import { tabBar } from "../../../player/tabs.js";
import { language, loadLanguage, t } from "../../../shared/i18n.js";
import { loadMechanisms } from "../../../shared/mechanisms.js";
import { App } from "../../../ui/app.js";
import {
  closeDialogs,
  dialogs,
  empty,
  h,
  html,
  mount,
  redraw,
  rowCard,
  section,
  toast,
} from "../../../ui/kit/index.js";
import { card } from "../../../ui/log/card.js";
import { logAndChat, threads } from "../../../ui/log/log.js";
import { moveButtons, moveList } from "../../../ui/moves/list.js";
import { moveText, termsText } from "../../../ui/moves/text.js";
import { rulesBrowser, tableView } from "../../../ui/rules/browser.js";
import { sharedSheet } from "../../../ui/sheet/shared.js";
import { sheet } from "../../../ui/sheet/sheet.js";
import { Watcher } from "../../../ui/sync/watcher.js";
import { cast } from "../../../ui/table/people.js";
import { npcView } from "../../../ui/table/vitals.js";

/** Where a part of the pack shows, if not on the sheet. @type {Record<string, string>} */
const TAB_OF = {
  ...Object.fromEntries(["moves", "groups", "dice", "outcomes", "edges", "terms"].map((part) => [part, "moves"])),
  ...Object.fromEntries(["tables", "notes", "tags", "gm_moves"].map((part) => [part, "rules"])),
  ...Object.fromEntries(["sheets", "progress", "bestiary"].map((part) => [part, "table"])),
};

/** It asks the pane's trial, and has no socket and no key. */
class TrialApp extends App {
  /** @type {Picture | undefined} */
  picture;
  #trial;
  #round = -1;
  #watcher = new Watcher();
  /** @type {Set<string>} */
  #inFlight = new Set();
  /** @type {Promise<unknown>} */
  #showing = Promise.resolve();

  /** @param {Trial} trial */
  constructor(trial) {
    super({ view });
    this.#trial = trial;
    Object.assign(this, { status: "online", moreHistory: false });
  }

  /** Catches up with the trial. */
  show() {
    const show = () => this.#show();
    return (this.#showing = this.#showing.then(show, show));
  }

  async #show() {
    const { picture, round } = this.#trial;
    const { lang, dataset } = parent.document.documentElement;
    document.documentElement.dataset.theme = dataset.theme;
    if (!this.picture || lang !== language()) await loadLanguage(lang);
    if (!picture || picture === this.picture) return redraw();
    if (picture.game !== this.picture?.game) {
      const { hooksFor } = await loadMechanisms(picture.game, this.modules);
      Object.assign(this.game, { pack: picture.game.pack, glossary: picture.game.glossary });
      this.game.hooks = hooksFor(this);
      document.documentElement.dataset.look = this.pack.look;
    }
    const tested = picture.reply?.type === "ack" && !picture.steps.at(-1)?.command;
    if (tested || round !== this.#round || picture.subject.id !== this.picture?.subject.id) {
      closeDialogs();
      tab = TAB_OF[picture.subject.part] ?? "sheet";
    }
    [this.picture, this.truth, this.#round] = [picture, picture.phone, round];
    this.#watcher.saw("snapshots");
    redraw();
  }

  /** @param {Command} command @param {{ again?: boolean }} [options] */
  async send(command, { again = false } = {}) {
    const body = JSON.stringify(command);
    if (!again && this.sending(command)) return false;
    this.#inFlight.add(body);
    const reply = await this.#trial.play({ command });
    await this.show();
    this.#inFlight.delete(body);
    if (reply.type === "error") toast(reply.message, { tone: "bad" });
    else
      announce(
        this,
        this.state.log.find(({ id }) => id === reply.entry),
      );
    return reply.type === "ack";
  }

  /** @param {Command} command */
  sending(command) {
    return this.#inFlight.has(JSON.stringify(command));
  }

  /** @param {string} query @param {object} [terms] */
  async query(query, terms) {
    const answer = await this.#trial.query({ ...terms, query });
    if (answer.type === "error") toast(answer.message, { tone: "bad" });
    return answer.type === "result" ? answer.result : null;
  }

  /** @param {string} query @param {object} [terms] */
  watch(query, terms = {}, { shown = true } = {}) {
    return this.#watcher.read(query, terms, shown ? () => this.#trial.query({ ...terms, query }) : null);
  }
}

let tab = "sheet";
const go = (/** @type {string} */ to) => void (tab = to);

/** The entry that is being edited, alone, in place of its tab's list. @param {App} app @param {Picture} picture */
function alone(app, { subject: { part, id, secret }, character }) {
  const { pack } = app;
  if (secret && part !== "bestiary") return empty("lock", t("trial.gm_only"));
  if (!id) return null;
  if (part === "bestiary")
    return section(t("player.npcs"), rowCard(cast(app).map(([npc]) => h("div.line", npcView(app, npc)))));
  if (part === "sheets") return section(pack.sheets[id].name, sharedSheet(app, id));
  if (part === "notes") return section(pack.notes[id].name, h("div.card.stack", html(pack.notes[id].html)));
  if (part !== "tables" && part !== "moves") return null;
  const last = threads(app.state.log).findLast(({ entry }) => /^(move|draw)$/.test(entry.kind) && !entry.undone);
  const hook = (/** @type {Element} */ element) => element.closest(".page")?.scrollTo({ top: 0 });
  const rolled = last && h("div", { key: last.entry.id, hook, role: "status" }, card(app, last.entry, last.children));
  if (part === "tables") return [rolled, section(pack.tables[id].name, h("div.card.stack", tableView(app, id)))];
  const text = [moveText(pack.moves[id]), termsText(pack.moves[id])];
  return [rolled, h("div.moves", moveButtons(app, character, [id])), h("div.stack.move-text", text)];
}

/** @param {App} app @param {Picture} picture */
function content(app, picture) {
  const { character: me, subject } = picture;
  const own = tab === TAB_OF[subject.part] && alone(app, picture);
  if (own) return own;
  if (tab === "table") return tableTab(app, me, go);
  return tab === "sheet" ? sheet(app, me) : tab === "moves" ? moveList(app, me) : rulesBrowser(app);
}

/** @returns {Child} */
function view() {
  if (!app?.picture) return null;
  const { character: me, subject } = app.picture;
  const key = [tab, subject.part, subject.id].join();
  const page =
    tab === "log"
      ? h("main.pane.log-pane", { key }, logAndChat(app, me))
      : h("main.page", { key, tabindex: 0 }, h("div.stack.column", content(app, app.picture)));
  return [h("div.shell", page, dock(app, me), tabBar(tab, go)), dialogs(true, null)];
}

/** @type {TrialApp | undefined} */
let app;
mount(document.body, view);
addEventListener("trial", (event) => (app ??= new TrialApp(/** @type {Told} */ (event).detail)).show());
