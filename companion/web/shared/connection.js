// One socket that comes back by itself, over plain requests if it must.
// Its promises never reject: a failure is an answer of type "error".
/** @import { Answer, Command, Handlers, Status } from "./messages.js" */
/** @import { Snapshot } from "./types.js" */
import { unreachable } from "./http.js";
import { language } from "./i18n.js";
import { currentKey, keepKey, linkKey } from "./key.js";
import { PolledSocket } from "./polled-socket.js";

const HEARTBEAT_MS = 10_000;
const SILENCE_MS = 6_000;
const STALE_MS = 20_000;
const RETRY_MS = [250, 500, 1000, 2000, 3000];
const SLOW_RETRY_MS = 10_000;
const OPENING_MS = 2_000;
const LASTING_MS = 60_000;
/** After this many WebSockets in a row have failed while the server answered requests, it polls. */
const STRIKES = 3;
/** No answer, and the codes of a socket that was cut with no reason given. */
const UNEXPLAINED = [0, 1005, 1006];
const BAD_KEY = 4401;
const FLOODING = 4429;

/** `crypto.randomUUID` needs a secure context, which a LAN address is not. */
export function newId() {
  return Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** OBS's sockets work, and its many sources would use up a browser's six connections to one server. */
const MAY_POLL = !("obsstudio" in window);

const pause = (/** @type {number} */ ms) => new Promise((resume) => setTimeout(resume, ms));
const serverAnswers = () =>
  fetch("health").then(
    ({ ok }) => ok,
    () => false,
  );

export class Connection {
  /** @type {Status} */
  status = "connecting";
  /** @type {WebSocket | PolledSocket | null} */
  #socket = null;
  /** @type {Map<string, { message: Command, settle: (answer: Answer) => void }>} */
  #queries = new Map();
  #handlers;
  #key = "";
  #attempts = 0;
  #failures = 0;
  #strikes = 0;
  #keepsPolling = false;
  #openedAt = 0;
  #retry = 0;
  #silence = 0;

  /** Connects at once, with the stored key. @param {Handlers} handlers */
  constructor(handlers) {
    this.#handlers = handlers;
    const wake = () => {
      if (document.hidden) return;
      if (this.#socket) this.#probe();
      else this.reconnect();
    };
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
    setInterval(() => this.#probe(), HEARTBEAT_MS);
    this.reconnect();
  }

  /** Made offline, it waits a while for the connection. @param {string} query @param {object} [terms] @returns {Promise<Answer>} */
  query(query, terms = {}) {
    const message = { ...terms, type: "query", query, id: newId() };
    return new Promise((resolve) => {
      const settle = (/** @type {Answer} */ answer) => {
        clearTimeout(timer);
        this.#queries.delete(message.id);
        resolve(answer);
      };
      const timer = setTimeout(() => settle(unreachable()), STALE_MS);
      this.#queries.set(message.id, { message, settle });
      this.ask(message);
    });
  }

  /** Sends a message that the server answers. False if it could not go. @param {Command} message */
  ask(message) {
    const sent = this.status === "online" && this.tell(message);
    if (sent && !this.#silence) this.#allow(SILENCE_MS);
    return sent;
  }

  /** Sends a message that has no answer, such as a signal. False if it could not go. @param {Command} message */
  tell(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  /** Starts afresh, by default with whichever key is stored now. */
  async reconnect(key = currentKey()) {
    this.#hangUp();
    this.#key = key;
    const attempt = this.#attempts;
    const check = this.#handlers.ready ?? (this.#strikes ? serverAnswers : null);
    this.#allow(SILENCE_MS * 2);
    const ready = !check || (await check());
    if (attempt !== this.#attempts) return;
    if (!ready) return this.#lost(0);
    const address = new URL("ws", location.href);
    address.protocol = location.protocol === "https:" ? "wss:" : "ws:";
    const socket = (this.#socket = MAY_POLL && this.#strikes >= STRIKES ? new PolledSocket() : new WebSocket(address));
    this.#openedAt = Date.now();
    this.#allow(SILENCE_MS * 2);
    if (MAY_POLL) this.#watchOpening(socket);
    socket.onopen = () =>
      this.tell({ ...this.#handlers.hello, type: "hello", unordered: true, key, language: language() });
    socket.onmessage = (/** @type {{ data: string }} */ { data }) => this.#receive(data);
    socket.onclose = (/** @type {{ code: number }} */ { code }) => this.#lost(code);
  }

  /** A WebSocket that does not open while requests are answered is given up for good. @param {WebSocket | PolledSocket} socket */
  async #watchOpening(socket) {
    const hangs = async () => (
      await pause(OPENING_MS),
      socket === this.#socket && socket.readyState === WebSocket.CONNECTING
    );
    if (!((await hangs()) && (await serverAnswers()) && (await hangs()))) return;
    this.#strikes = STRIKES;
    this.reconnect(this.#key);
  }

  /** Counts a loss against WebSockets, unless it may as well be the server's or the network's. @param {number} code */
  #blame(code) {
    if (this.#keepsPolling) return;
    const shortLived = this.#socket instanceof WebSocket && Date.now() - this.#openedAt < LASTING_MS;
    if (shortLived && UNEXPLAINED.includes(code)) this.#strikes++;
    else if (!(this.#socket instanceof PolledSocket) || UNEXPLAINED.includes(code)) this.#strikes = 0;
  }

  #hangUp() {
    this.#attempts++;
    clearTimeout(this.#retry);
    this.#heard();
    const socket = this.#socket;
    this.#socket = null;
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }

  /** @param {number} code */
  #lost(code) {
    // The stored key may come from a bad link opened later, so this page's own link is tried.
    if (code === BAD_KEY && linkKey && linkKey !== this.#key) return void this.reconnect(linkKey);
    this.#blame(code);
    this.#hangUp();
    const slowly = code === BAD_KEY || code === FLOODING;
    const wait = slowly ? SLOW_RETRY_MS : RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)];
    this.#retry = setTimeout(() => this.reconnect(), wait * (0.75 + Math.random() / 2));
    this.#become(code === BAD_KEY ? "refused" : "offline");
  }

  /** A sleeping phone's socket dies with no event, so only an unanswered ping reveals it. */
  #probe() {
    this.ask({ type: "ping" });
  }

  /** It counts as lost if nothing is heard for so long. @param {number} patience */
  #allow(patience) {
    this.#heard();
    this.#silence = setTimeout(() => this.#lost(0), patience);
  }

  #heard() {
    clearTimeout(this.#silence);
    this.#silence = 0;
  }

  /** @param {Status} status */
  #become(status) {
    if (status === this.status) return;
    this.status = status;
    this.#handlers.status?.(status);
  }

  /** @param {string} text */
  #receive(text) {
    this.#heard();
    let message;
    try {
      message = JSON.parse(text);
    } catch {
      return;
    }
    if (message.type === "snapshot") this.#greeted(message);
    else if (message.type === "frame") this.#handlers.frame(message);
    else if (message.type === "signal") {
      if (message.signal === "key") keepKey(message.key);
      // A relay has lost its table, or found it again.
      if (message.signal === "live") this.#handlers.status?.(message.live ? "online" : "offline");
      this.#handlers.signal?.(message);
    } else if (this.#queries.has(message.id)) this.#queries.get(message.id)?.settle(message);
    else this.#handlers.reply?.(message.id, message);
  }

  /** @param {Snapshot} snapshot */
  #greeted(snapshot) {
    if (this.status !== "online") {
      if (this.#key === linkKey) keepKey(linkKey);
      for (const { message } of this.#queries.values()) this.tell(message);
    }
    this.#failures = 0;
    this.#keepsPolling = this.#socket instanceof PolledSocket;
    this.#become("online");
    this.#handlers.snapshot(snapshot);
  }
}
