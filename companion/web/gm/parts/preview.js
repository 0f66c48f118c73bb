// A handout in a frame. It follows the table, and is fetched once more before it is printed.
import { request } from "../../shared/http.js";
import { h, redraw, toast } from "../../ui/kit/index.js";

const LEAST_REST_MS = 1000;
/** The pause after a fetch, as a multiple of its time, so that a long recap does not keep the server busy. */
const REST_PER_WORK = 4;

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
    if (this.#resting || source === this.#madeFrom) return;
    this.#madeFrom = source;
    this.#resting = true;
    const began = performance.now();
    await this.#inTurn(() => this.#fetch());
    const wake = () => ((this.#resting = false), redraw());
    setTimeout(wake, Math.max(LEAST_REST_MS, (performance.now() - began) * REST_PER_WORK));
  }

  print() {
    return this.#inTurn(async () => {
      await this.#fetch();
      if (this.failure) return void toast(this.failure, { tone: "bad" });
      await this.#drawn;
      // The frame has no window any more if something else was picked meanwhile.
      this.#frame?.contentWindow?.print();
    });
  }

  /** @param {string} title */
  view(title) {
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

  async #fetch() {
    const answer = await request(this.#path, { as: "text" });
    this.failure = answer.type === "error" ? answer.message : undefined;
    if (answer.type === "result" && answer.result !== this.page) {
      this.page = answer.result;
      this.#edition++;
      this.#scrolled = this.#frame?.contentWindow?.scrollY ?? 0;
    }
    redraw();
  }
}
