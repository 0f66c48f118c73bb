// Frames wait here for the video's delay, for the card before them to be read, and for their own dice to land.
// Every page runs the same queue, whichever widgets it draws, so that none is ahead of another.
// server/landing.py follows it.
/** @import { Frame, Job, Stage } from "./types.js" */
import { hasCard, subject, throwOf } from "./story.js";

const READ_MS = 2400;
const FASTEST = 0.25;
/** A timer this late means that the page slept. */
const SLEPT_MS = 5000;

export class Queue {
  /** @type {Job[]} */
  #jobs = [];
  #stage;
  #timer = 0;
  #landed = -Infinity;
  #paused = true;

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;
  }

  get frames() {
    return this.#jobs.map(({ frame }) => frame);
  }

  /** @param {Frame} frame @param {number} delay @param {boolean} [silent] */
  add(frame, delay, silent = false) {
    const entry = subject(frame);
    const card = Boolean(entry && hasCard(entry));
    this.#jobs.push({ frame, due: Date.now() + delay, thrown: throwOf(frame), card, silent });
    this.#run();
  }

  /** These entries will change the state with no dice and no card. @param {string[]} entries */
  silence(entries) {
    for (const job of this.#jobs) job.silent ||= entries.includes(subject(job.frame)?.id ?? "");
  }

  /** Jumps to the present. */
  flush() {
    this.#landed = -Infinity;
    if (!this.#paused) for (const { frame } of this.#jobs.splice(0)) this.#stage.land(frame, true);
  }

  /** Forgets all that waits, and holds what comes until `resume`. */
  reset() {
    this.#jobs = [];
    this.#paused = true;
  }

  resume() {
    this.#paused = false;
    this.#run();
  }

  #run() {
    clearTimeout(this.#timer);
    const job = this.#jobs[0];
    if (!job || this.#paused) return;
    const now = Date.now();
    const shows = (/** @type {Job} */ { silent, thrown, card }) => !silent && (thrown || card);
    const behind = this.#jobs.filter((other) => other !== job && other.due <= now && shows(other)).length;
    const pace = Math.max(FASTEST, 1 / (1 + behind * 0.3));
    const ready = shows(job) ? (job.steps?.[0].at ?? Math.max(job.due, this.#landed + READ_MS * pace)) : job.due;
    if (ready > now) return this.#wake(ready);
    // Even if drawing this step fails, the next one runs.
    queueMicrotask(() => this.#run());
    if (job.thrown && !job.silent && !job.steps) {
      const ms = this.#stage.layout().dice_ms * Math.max(pace, 0.35);
      job.steps = [...job.thrown.beats, { at: job.thrown.end }].map((step) => ({ ...step, at: now + step.at * ms }));
      return this.#stage.roll(job.thrown, ms);
    }
    const part = !job.silent && job.steps?.shift()?.entry;
    if (part) return this.#stage.tell(part);
    this.#jobs.shift();
    if (shows(job)) this.#landed = now;
    this.#stage.land(job.frame, job.silent);
  }

  /** @param {number} at */
  #wake(at) {
    this.#timer = setTimeout(() => {
      if (Date.now() - at > SLEPT_MS) this.#stage.slept();
      this.#run();
    }, at - Date.now());
  }
}
