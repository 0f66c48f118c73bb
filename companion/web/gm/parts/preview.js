// A handout in a frame. It follows the table, and is fetched once more before it is printed.
import { request } from "../../shared/http.js";
import { t } from "../../shared/i18n.js";
import { button, h, redraw, toast } from "../../ui/kit/index.js";
import { leftToBrowser } from "./dock.js";
import { pending } from "./forms.js";
import { requestJob } from "./jobs.js";

const LEAST_REST_MS = 1000;

export class Preview {
  /** @type {string | undefined} */
  page;
  /** @type {string | undefined} */
  failure;

  #path;
  /** @type {unknown} */
  #madeFrom;
  #resting = false;
  /** @type {Promise<unknown>} */
  #turn = Promise.resolve();
  #stop = new AbortController();
  #edition = 0;
  #scrolled = 0;
  /** @type {HTMLIFrameElement | undefined} */
  #frame;
  /** @type {Promise<unknown> | undefined} */
  #drawn;

  /** @param {string} path */
  constructor(path) {
    this.#path = path;
  }

  /** For use while drawing: fetches the page if what it is made from has changed. @param {unknown} source */
  async follow(source) {
    if (this.#resting || this.#stop.signal.aborted || source === this.#madeFrom) return;
    this.#madeFrom = source;
    this.#resting = true;
    const began = performance.now();
    await this.#inTurn(() => this.#fetch(Boolean(this.page)));
    const wake = () => ((this.#resting = false), redraw());
    // A long recap takes seconds, and must leave the server's worker free for as long again.
    setTimeout(wake, Math.max(LEAST_REST_MS, performance.now() - began));
  }

  /** Frees the server's worker when this handout is no longer wanted. */
  drop() {
    this.#stop.abort();
  }

  print() {
    if (leftToBrowser()) return;
    return this.#inTurn(async () => {
      await this.#again();
      if (this.#stop.signal.aborted) return void (this.#stop = new AbortController());
      if (this.failure) return void toast(this.failure, { tone: "bad" });
      await this.#drawn;
      // The frame has no window any more if something else was picked meanwhile.
      this.#frame?.contentWindow?.print();
    });
  }

  /** @param {string} title */
  view(title) {
    const again = button(t("jobs.again"), () => this.#inTurn(() => this.#again()), { kind: "primary" });
    if (!this.page) return h("div.stack", pending(this), this.failure && again);
    const hook = (/** @type {HTMLIFrameElement} */ frame) => {
      this.#frame = frame;
      this.#drawn = new Promise((resolve) => frame.addEventListener("load", resolve)).then(() => {
        frame.contentWindow?.scrollTo(0, this.#scrolled);
        return frame.contentDocument?.fonts.ready;
      });
    };
    // Each edition gets a frame of its own, since a new `srcdoc` would add to the browser's history.
    const key = `${this.#path} ${this.#edition}`;
    // The page has no script, and the sandbox would run none.
    return h("iframe.handout", { key, hook, title, sandbox: "allow-same-origin allow-modals", srcdoc: this.page });
  }

  /** So that no answer replaces a newer one, or a page that is being printed. @param {() => Promise<unknown>} work */
  #inTurn(work) {
    return (this.#turn = this.#turn.then(work));
  }

  #again() {
    [this.#stop, this.failure] = [new AbortController(), undefined];
    redraw();
    return this.#fetch(false);
  }

  /** @param {boolean} unasked It only keeps up with the table, so it shows no progress. */
  async #fetch(unasked) {
    const options = { as: /** @type {const} */ ("text"), signal: this.#stop.signal };
    const answer = await (unasked
      ? request(this.#path, options)
      : requestJob("handout", this.#path, options, this.#stop));
    this.failure = answer.type === "error" ? answer.message : undefined;
    if (answer.type === "result" && answer.result !== this.page) {
      this.page = answer.result;
      this.#edition++;
      this.#scrolled = this.#frame?.contentWindow?.scrollY ?? 0;
    }
    redraw();
  }
}
