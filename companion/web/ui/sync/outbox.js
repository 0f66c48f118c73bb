// Commands that have no answer yet. Each keeps one id through reconnections and reloads, so it never counts twice.
/** @import { Command, Reply } from "../../shared/messages.js" */
import { newId } from "../../shared/connection.js";
import { t } from "../../shared/i18n.js";
import { slot } from "../../shared/storage.js";
import { redraw } from "../kit/index.js";

/** A command that has no answer after this long is shown as waiting. */
const SLOW_MS = 1000;
/** After this long the game has moved on, so its sender is asked first. */
const STALE_MS = 5 * 60_000;
/** The server hangs up on a larger message, which would then be sent again for ever. */
const MOST_KB = 256;
/** Each command has a slot of its own, so that two tabs never overwrite each other's. */
const SLOT = slot("outbox:");

/**
 * @typedef {object} Stored
 * @property {Command & { id: string }} message
 * @property {string} seat The campaign, and who sent it there.
 * @property {number} at
 * @property {boolean} sent Whether it has ever left, and so may have arrived.
 * @typedef {object} Progress
 * @property {"queued" | "flying" | "held"} stage
 * @property {boolean} stored False if the browser refused to keep it.
 * @property {(reply: Reply) => void} settle
 * @typedef {Stored & Progress} Letter
 */

/**
 * @typedef {object} Handlers
 * @property {(command: Command, reply: Reply) => void} adopted The answer to what an earlier page or another tab left.
 * @property {() => void} held Some commands have grown stale.
 */

export class Outbox {
  /** Oldest first. @type {Letter[]} */
  #letters = [];
  #app;
  #handlers;

  /** @param {App} app @param {Handlers} handlers */
  constructor(app, handlers) {
    this.#app = app;
    this.#handlers = handlers;
    this.#adopt();
    addEventListener("storage", ({ key }) => key?.startsWith(SLOT) && this.#dropSettled());
    addEventListener("beforeunload", (event) => this.waiting.some(({ stored }) => !stored) && event.preventDefault());
  }

  /** What the sender should see as not yet done. */
  get waiting() {
    return this.#letters.filter(({ stage, at }) => stage !== "flying" || Date.now() - at >= SLOW_MS);
  }

  /** Whether the same command has no answer yet. @param {Command} command */
  has(command) {
    const body = JSON.stringify({ ...command, id: "" });
    return this.#letters.some(({ message }) => JSON.stringify({ ...message, id: "" }) === body);
  }

  /** @param {Command} command @returns {Promise<Reply>} */
  async post(command) {
    const text = JSON.stringify({ ...command, id: newId() }, wholeCharacters);
    if (new Blob([text]).size > MOST_KB * 1024) return failure("too_large", { limit: MOST_KB });
    // No two share a time, which keeps their order over a reload.
    const at = Math.max(Date.now(), ...this.#letters.map((letter) => letter.at + 1));
    return new Promise((settle) => {
      const message = JSON.parse(text);
      /** @type {Letter} */
      const letter = { message, seat: this.#seat, at, sent: false, stage: "queued", stored: false, settle };
      this.#letters.push(letter);
      save(letter);
      this.#flush();
    });
  }

  /** After a snapshot, which says whose table this is. */
  resume() {
    this.#adopt();
    this.#flush();
  }

  /** After losing the socket: unanswered commands will be sent again. */
  pause() {
    for (const letter of this.#letters) if (letter.stage === "flying") letter.stage = "queued";
  }

  /** Sends the commands that were held as stale. */
  release() {
    this.#dropSettled();
    for (const [index, letter] of this.#letters.entries()) {
      if (letter.stage === "held") save(Object.assign(letter, { stage: "queued", at: Date.now() + index }));
    }
    this.#flush();
  }

  /** @param {Letter} letter */
  discard(letter) {
    this.settle(letter.message.id, { type: "error", code: "discarded", message: "" });
  }

  /** @param {string} id @param {Reply} reply */
  settle(id, reply) {
    const letter = this.#letters.find(({ message }) => message.id === id);
    if (!letter) return;
    this.#letters = this.#letters.filter((other) => other !== letter);
    if (letter.stored) localStorage.removeItem(SLOT + id);
    letter.settle(reply);
    redraw();
  }

  get #seat() {
    const { campaign, truth } = this.#app;
    return [campaign?.id, truth?.you.role, truth?.you.player].join();
  }

  #flush() {
    const { status, campaign, connection } = this.#app;
    this.#dropSettled();
    if (status !== "online" || !campaign) return;
    const queued = this.#letters.filter(({ stage }) => stage === "queued");
    for (const letter of queued) {
      // Another campaign or seat has never seen this id, and would run the command as new.
      if (letter.seat !== this.#seat) this.settle(letter.message.id, failure("elsewhere"));
      else if (Date.now() - letter.at > STALE_MS) letter.stage = "held";
      else if (connection.ask(letter.message)) save(Object.assign(letter, { stage: "flying", sent: true }));
    }
    if (queued.some(({ stage }) => stage === "held")) this.#handlers.held();
    if (queued.length) setTimeout(() => this.waiting.length && redraw(), SLOW_MS + queued.length);
    redraw();
  }

  #adopt() {
    for (const found of readAll()) {
      if (this.#letters.some(({ message }) => message.id === found.message.id)) continue;
      const settle = (/** @type {Reply} */ reply) => this.#handlers.adopted(found.message, reply);
      this.#letters.push({ ...found, stage: "queued", stored: true, settle });
    }
    this.#letters.sort((one, other) => one.at - other.at);
  }

  /** Forgets the commands that another tab has sent or discarded. That tab shows their result. */
  #dropSettled() {
    for (const { message, stored, stage } of this.#letters) {
      if (stored && stage !== "flying" && !localStorage.getItem(SLOT + message.id))
        this.settle(message.id, { type: "ack" });
    }
  }
}

/** A field's length limit can cut an emoji in half, and the server cannot read the id of such a message. @param {string} _ @param {unknown} value */
const wholeCharacters = (_, value) => (typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "") : value);

/** @param {string} code @param {Record<string, number>} [params] @returns {Reply} */
const failure = (code, params) => ({ type: "error", code, message: t(`ui.outbox.${code}`, params) });

/** @param {Letter} letter */
function save(letter) {
  const { message, seat, at, sent } = letter;
  try {
    localStorage.setItem(SLOT + message.id, JSON.stringify({ message, seat, at, sent }));
    letter.stored = true;
  } catch {
    // Storage is blocked or full. The command waits in memory, and the browser asks before it leaves the page.
  }
}

/** @returns {Stored[]} */
function readAll() {
  try {
    return Object.entries(localStorage).flatMap(([key, text]) => (key.startsWith(SLOT) ? [JSON.parse(text)] : []));
  } catch {
    // Storage is blocked, so nothing was kept in it.
    return [];
  }
}
