// The draft's trial table and its handout. The server keeps neither, so each request brings all that was played.
/** @import { Answer, Command, Failure, Reply } from "../../../shared/messages.js" */
/** @import { Picture, Source } from "./types.js" */
import { language } from "../../../shared/i18n.js";
import { redraw } from "../../../ui/kit/index.js";
import { paper } from "../../../ui/paper.js";

const MOST_QUERIES = 20;

export class Trial {
  /** The last good one. @type {Picture | undefined} */
  picture;
  /** The last good handout. @type {string | undefined} */
  page;
  /** Why they are out of date. @type {Failure | undefined} */
  failure;
  /** Grows with each new table. */
  round = 0;

  #source;
  #secrets;
  #onPaper = false;
  /** @type {object[]} */
  #steps = [];
  /** Grows whenever what is shown goes out of date. */
  #edition = 0;
  #asked = { trial: -1, print: -1 };
  #language = language();
  /** @type {(() => Promise<unknown>)[]} */
  #plays = [];
  /** @type {{ query: object, settle: (answer: Answer) => void }[]} */
  #queries = [];
  #busy = false;

  /** @param {Source} source @param {boolean} secrets Whether the GM's part of the pack may be shown. */
  constructor(source, secrets) {
    this.#source = { ...source };
    this.#secrets = secrets;
  }

  /** For use while drawing: fetches what is shown, if it is out of date. @param {Source} source @param {boolean} onPaper */
  follow(source, onPaper) {
    const doubtful = this.failure && onPaper !== this.#onPaper;
    if (source.version !== this.#source.version || language() !== this.#language || doubtful) this.refresh();
    if ([0, 1].some((at) => source.focus[at] !== this.#source.focus[at])) this.restart();
    [this.#source, this.#onPaper, this.#language] = [
      { ...source, focus: source.focus.slice(0, 2) },
      onPaper,
      language(),
    ];
    this.#work();
  }

  refresh() {
    this.#edition++;
  }

  restart() {
    this.#steps = [];
    this.round++;
    this.refresh();
  }

  /** @param {{ command: Command } | { roll: true | string }} what A test roll may name its outcome. @returns {Promise<Reply>} */
  play(what) {
    return new Promise((settle) => {
      this.#plays.push(async () => {
        const answer = await this.#look({ ...what, seed: Math.floor(Math.random() * 2 ** 48) });
        settle(answer.type === "error" ? answer : answer.result.reply);
      });
      this.#work();
    });
  }

  /** Those of one redraw go together. @param {object} query @returns {Promise<Answer>} */
  query(query) {
    queueMicrotask(() => this.#work());
    return new Promise((settle) => this.#queries.push({ query, settle }));
  }

  /** One request at a time. */
  async #work() {
    const job = !this.#busy && this.#next();
    if (!job) return;
    this.#busy = true;
    await job();
    this.#busy = false;
    redraw();
    this.#work();
  }

  #next() {
    if (this.#plays.length) return this.#plays.shift();
    if (this.#asked[this.#onPaper ? "print" : "trial"] !== this.#edition)
      return () => (this.#onPaper ? this.#print() : this.#look({}));
    return this.#queries.length > 0 && (() => this.#answer());
  }

  /** @param {"trial" | "print"} route @param {object} body */
  #ask(route, body) {
    return this.#source.ask(route, { focus: this.#source.focus, secrets: this.#secrets, ...body });
  }

  /** @param {"trial" | "print"} route @param {object} body */
  async #fetch(route, body) {
    this.#asked[route] = this.#edition;
    const answer = await this.#ask(route, body);
    this.failure = answer.type === "error" ? answer : undefined;
    return answer;
  }

  /** @param {object} played */
  async #look(played) {
    const { round, picture } = this;
    const answer = await this.#fetch("trial", { steps: this.#steps, revision: picture?.revision, ...played });
    if (answer.type === "result" && round === this.round) {
      this.picture = { game: picture?.game, ...answer.result };
      this.#steps = answer.result.steps;
    }
    return answer;
  }

  async #print() {
    const answer = await this.#fetch("print", { paper: paper() });
    if (answer.type === "result") this.page = answer.result.html;
  }

  async #answer() {
    const waiting = this.#queries.splice(0, MOST_QUERIES);
    const answer = await this.#ask("trial", { steps: this.#steps, queries: waiting.map(({ query }) => query) });
    waiting.forEach(({ settle }, at) => settle(answer.type === "error" ? answer : answer.result.answers[at]));
  }
}
