// What the phone and the console share: the table's state, its game, and the way to the server.
/** @import { ConsoleHooks, Protocols, SheetHooks } from "../hooks.js" */
/** @import { Command, Failure, Reply, Signal, Status } from "../shared/messages.js" */
/** @import { ById, Campaign, Frame, Pack, Snapshot, State, Words } from "../shared/types.js" */
import { Connection } from "../shared/connection.js";
import { applyFrame, mergeEntries } from "../shared/frames.js";
import { unreachable } from "../shared/http.js";
import { say, t } from "../shared/i18n.js";
import { adoptLink } from "../shared/key.js";
import { followBack } from "./kit/back.js";
import { guardDoubleTaps } from "./kit/double-tap.js";
import { closeDialogs, closeSubmitted, closeTopmost, dialogs, kept, mount, redraw, toast } from "./kit/index.js";
import { followTheme } from "./kit/theme.js";
import { giveBack } from "./log/chat-draft.js";
import { linkStatus } from "./status.js";
import { FrameQueue } from "./sync/frame-queue.js";
import { Game } from "./sync/game.js";
import { Outbox } from "./sync/outbox.js";
import { describe, openOutbox } from "./sync/outbox-view.js";
import { Watcher } from "./sync/watcher.js";

/** Older entries are dropped from the page, and fetched again by scrolling up. */
const KEPT_ENTRIES = 300;
/** A refusal that takes longer than this also names the command. */
const LATE_MS = 3000;

/**
 * @typedef {SheetHooks & ConsoleHooks} Hooks
 * @typedef {object} Options
 * @property {(app: App) => Child} view
 * @property {object} [hello]
 * @property {string[]} [modules] Which of each mechanism's to load, if not only "sheet".
 * @property {() => Promise<unknown>} [findKey] In place of adopting the link's key.
 * @property {(snapshot: Snapshot) => void} [onSnapshot]
 * @property {(frame: Frame) => void} [onFrame] Once it is applied.
 * @property {(frame: Frame) => void} [onHeld] When a frame starts to wait for the overlay's dice.
 * @property {(entry: string) => void} [onAck] With the id of the entry that a command made.
 * @property {(signal: Signal) => void} [onSignal]
 * @property {(status: Status) => void} [onStatus]
 * @property {(failure: Failure) => string} [explain] In place of the server's words for a refusal.
 * @property {boolean} [holdBack] Keep public rolls back until the overlay's dice land.
 */

export class App {
  /** The state as the server gave it. @type {State | null} */
  truth = null;
  /** @type {Campaign | null} */
  campaign = null;
  /** @type {ById<any>} */
  overlay = {};
  /** @type {ById<any>} */
  presence = { overlay: false };
  /** @type {Status} */
  status = "connecting";
  /** @type {Connection} */
  connection = /** @type {any} */ (null);
  game = new Game(this);
  outbox = new Outbox(this, {
    adopted: (command, reply) => this.#concludeAdopted(command, reply),
    held: () => this.#askAboutStale(),
  });
  /** Whether the log may go further back. */
  moreHistory = true;

  #options;
  #queue = new FrameQueue(() => this.overlay);
  #watcher = new Watcher();
  #keep = KEPT_ENTRIES;
  /** @type {Set<string>} */
  #inFlight = new Set();
  /** @type {((state: State, pack: Pack) => State) | null} */
  #mask = null;
  #maskings = 0;

  /** @param {Options} options */
  constructor(options) {
    this.#options = options;
    this.modules = options.modules ?? ["sheet"];
  }

  /** Removes the secrets from the state while the console is on air. */
  get mask() {
    return this.#mask;
  }

  set mask(mask) {
    if (mask && !this.#mask) this.#maskings++;
    this.#mask = mask;
  }

  /** 0 off air, and a new number each time on air. What was typed under another id may be a secret. */
  get maskId() {
    return this.#mask ? this.#maskings : 0;
  }

  /** The state to draw. Components are called only while `ready`. @returns {State} */
  get state() {
    const { truth, mask } = this;
    return truth && mask ? kept(truth, [mask, this.pack], () => mask(truth, this.pack)) : /** @type {State} */ (truth);
  }

  /** Set whenever `ready` is. */
  get pack() {
    return /** @type {Pack} */ (this.game.pack);
  }

  get glossary() {
    return this.game.glossary;
  }

  get ready() {
    return Boolean(this.truth && this.pack);
  }

  get isGm() {
    return this.truth?.you.role === "gm";
  }

  /** Whether this seat may act for a character. @param {string} character */
  holds(character) {
    return this.isGm || Boolean(this.truth?.you.characters.includes(character));
  }

  /**
   * Calls a hook in every mechanism that has it.
   * @template {keyof Hooks} K @param {K} name @param {Parameters<Hooks[K]>} terms @returns {ReturnType<Hooks[K]>[]}
   */
  fromAll(name, ...terms) {
    return this.game.hooks.filter((hooks) => hooks[name]).map((hooks) => hooks[name](...terms));
  }

  /** @template {keyof Protocols} K @param {K} name @returns {Protocols[K] | undefined} */
  fromOne(name) {
    return this.game.hooks.find((hooks) => hooks[name])?.[name];
  }

  /** @param {Words} words */
  say(words) {
    return say(words, this.glossary, this.state);
  }

  /** @param {Element} root */
  async start(root) {
    followTheme();
    followBack(closeTopmost);
    guardDoubleTaps();
    // Opening another link changes only the fragment, which loads nothing by itself.
    addEventListener("hashchange", () => location.hash && location.reload());
    if (!this.#options.findKey) adoptLink();
    await this.game.start();
    /** @type {Child} */
    let page;
    const draw = () => [this.#options.view(this), dialogs(this.ready, this.status !== "online" && linkStatus(this))];
    mount(root, () => (this.game.behind ? page : (page = draw())));
    await this.#options.findKey?.();
    this.connection = new Connection({
      hello: this.#options.hello,
      snapshot: (snapshot) => this.#snapshot(snapshot),
      frame: (frame) => this.#frame(frame),
      signal: (signal) => this.#signal(signal),
      reply: (id, reply) => this.outbox.settle(id, reply),
      status: (status) => {
        this.status = status;
        this.outbox.pause();
        this.game.behind = false;
        this.#options.onStatus?.(status);
        redraw();
      },
    });
  }

  /**
   * Whether it was accepted; a refusal is shown. Offline, it waits in the outbox. It resolves once the state shows
   * the result, or with `early` as soon as the server answers. The same command is ignored while in flight, so a
   * double tap counts once, unless it is meant `again`.
   * @param {Command} command @param {{ early?: boolean, again?: boolean }} [options]
   */
  async send(command, { early = false, again = false } = {}) {
    if (!again && this.sending(command)) {
      if (this.outbox.waiting.length) toast(t("ui.outbox.already"));
      return false;
    }
    const [body, maskId, at] = [JSON.stringify(command), this.maskId, Date.now()];
    this.#inFlight.add(body);
    redraw();
    const reply = await this.outbox.post(command);
    await this.#conclude(command, reply, { late: Date.now() - at > LATE_MS, early, maskId });
    this.#inFlight.delete(body);
    redraw();
    return reply.type === "ack";
  }

  /** @param {Command} command */
  sending(command) {
    return this.#inFlight.has(JSON.stringify(command)) || this.outbox.has(command);
  }

  /** The result, or null after showing the refusal. @param {string} name @param {object} [terms] */
  async query(name, terms) {
    const answer = this.status === "online" ? await this.connection.query(name, terms) : unreachable();
    if (answer.type === "error") this.#refuse(answer);
    return answer.type === "result" ? answer.result : null;
  }

  /**
   * For use while drawing: the latest result, asked for again after the table changes. Null if it was refused.
   * @param {string} name @param {object} [terms]
   * @param {{ basis?: unknown, shown?: boolean }} [options] It asks only while `shown`, and when `basis` has changed.
   */
  watch(name, terms = {}, { basis, shown = true } = {}) {
    const mayAsk = shown && this.status === "online" && !this.#queue.waiting;
    return this.#watcher.read(name, terms, mayAsk ? () => this.connection.query(name, terms) : null, basis);
  }

  async loadHistory() {
    const oldest = this.truth?.log[0]?.id;
    const page = oldest ? await this.query("log", { before: oldest }) : { entries: [], more: false };
    if (!page || !this.truth || this.truth.log[0]?.id !== oldest) return;
    this.truth = { ...this.truth, log: mergeEntries(page.entries, this.truth.log) };
    this.moreHistory = page.more;
    this.#keep = this.truth.log.length + KEPT_ENTRIES;
    redraw();
  }

  /**
   * @param {Command} command @param {Reply} reply
   * @param {{ late: boolean, early?: boolean, maskId?: number }} sent `late` if its sender has had to wait.
   */
  async #conclude(command, reply, { late, early = false, maskId = 0 }) {
    if (reply.type === "ack") {
      if (!early) await new Promise((resume) => this.#queue.add(() => resume(null)));
      if (reply.entry) this.#options.onAck?.(reply.entry);
      return;
    }
    if (reply.code === "discarded") return;
    // A refusal may quote its command, which is a secret if it was sent before going on air.
    if (this.mask && maskId !== this.maskId) toast(t("ui.outbox.refused"), { tone: "bad" });
    else if (late && this.ready && reply.code !== "elsewhere") this.#refuse(reply, describe(this, command));
    else this.#refuse(reply);
  }

  /** The answer to a command that was sent before a reload. @param {Command} command @param {Reply} reply */
  #concludeAdopted(command, reply) {
    if (command.type === "chat" && reply.type === "error" && reply.code !== "elsewhere") giveBack(command.text);
    this.#conclude(command, reply, { late: true });
  }

  /** @param {Failure} failure @param {string} [what] The command, in a few words. */
  #refuse(failure, what) {
    const reason = this.#options.explain?.(failure) ?? failure.message;
    toast(what ? t("ui.outbox.refused_what", { what, reason }) : reason, { tone: "bad" });
  }

  #askAboutStale() {
    // Their commands are in the outbox, and an open form would invite sending them twice.
    closeSubmitted();
    toast(t("ui.outbox.held"), { tone: "bad", action: { label: t("ui.outbox.look"), run: () => openOutbox(this) } });
  }

  /** @param {Snapshot} snapshot */
  #snapshot(snapshot) {
    this.#queue.flush();
    if (this.campaign && snapshot.campaign?.id !== this.campaign.id) {
      this.#watcher.clear();
      closeDialogs();
    }
    this.game.follow(this.campaign, snapshot.campaign);
    this.truth = snapshot.state;
    this.campaign = snapshot.campaign;
    this.overlay = snapshot.overlay;
    this.moreHistory = true;
    this.#watcher.saw("snapshots");
    document.documentElement.dataset.look = snapshot.campaign?.look ?? "plain";
    this.#options.onSnapshot?.(snapshot);
    // The game is loaded first, since the answers to waiting commands are shown in its words.
    this.game.load().then(() => this.outbox.resume());
    redraw();
  }

  /** @param {Frame} frame */
  #frame(frame) {
    const apply = () => {
      if (!this.truth) return;
      this.truth = applyFrame(this.truth, frame, this.#keep);
      this.moreHistory ||= this.truth.log.length === this.#keep;
      this.#watcher.saw("frames");
      if (frame.changes.length) this.#watcher.saw("changes");
      this.#options.onFrame?.(frame);
      redraw();
    };
    const settings = this.truth?.settings;
    const watched = this.#options.holdBack && this.presence.overlay && !this.overlay.hold;
    if (!watched || !settings?.wait_for_dice) this.#queue.add(apply);
    else if (this.#queue.addWithOverlay(apply, frame, settings.announce)) this.#options.onHeld?.(frame);
    if (frame.cues.some((cue) => cue.kind === "xcard")) this.#queue.flush();
  }

  /** @param {Signal} signal */
  #signal(signal) {
    if (signal.signal === "presence") this.presence = signal;
    if (signal.signal === "overlay.layout") this.overlay = signal.overlay;
    if (signal.signal === "presence" && !signal.overlay) this.#queue.flush();
    this.#options.onSignal?.(signal);
    redraw();
  }
}
