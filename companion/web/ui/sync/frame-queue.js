// Keeps a public roll back until the overlay has played it, and all that comes after it.
/** @import { ById, Frame } from "../../shared/types.js" */
import { readLayout } from "../../overlay/layout.js";
import { Queue } from "../../overlay/queue.js";
import { subject, throwOf } from "../../overlay/story.js";

/** @param {{ secret?: boolean }} part */
const isOpen = ({ secret }) => !secret;

/** The frame as the overlay gets it, if it shows there. @param {Frame} frame @param {boolean} announce */
function onStream(frame, announce) {
  const entry = subject(frame);
  if (entry?.mode === "public") {
    const [side_rolls, lines] = [entry.side_rolls.filter(isOpen), entry.lines.filter(isOpen)];
    const cues = frame.cues.filter(({ kind }) => kind === "amended");
    return { ...frame, cues, entry: { ...entry, ...entry.veiled, side_rolls, lines } };
  }
  if (!entry || !announce || (entry.mode !== "gm" && entry.mode !== "blind")) return null;
  return {
    ...frame,
    cues: [],
    entry: { ...entry, dice: [], challenge: [], side_rolls: [], lines: [], against: undefined },
  };
}

/** Runs steps in the order they came. A screen that wakes jumps to the present. */
export class FrameQueue {
  /** @type {{ run: () => void, awaits: Frame | null }[]} */
  #steps = [];
  /** A copy of the overlay's queue that draws nothing, and only tells when a frame lands there. */
  #stage;

  /** @param {() => ById<any>} layout */
  constructor(layout) {
    this.layout = () => readLayout(layout());
    this.#stage = new Queue({
      layout: this.layout,
      roll() {},
      tell() {},
      land: (frame) => this.#land(frame),
      slept: () => this.flush(),
    });
    this.#stage.resume();
    document.addEventListener("visibilitychange", () => document.hidden || this.flush());
  }

  get waiting() {
    return this.#steps.length > 0;
  }

  /** @param {() => void} run */
  add(run) {
    this.#steps.push({ run, awaits: null });
    this.#advance();
  }

  /**
   * Whether the frame now waits for its dice.
   * @param {() => void} run @param {Frame} frame @param {boolean} announce Whether private rolls get a card.
   */
  addWithOverlay(run, frame, announce) {
    const seen = onStream(frame, announce);
    const awaits = seen && throwOf(seen) ? seen : null;
    this.#steps.push({ run, awaits });
    this.#stage.silence([...frame.updates.filter(({ undone }) => undone).map(({ id }) => id), ...frame.removed]);
    if (seen) this.#stage.add(seen, this.layout().delay_ms);
    this.#advance();
    return Boolean(awaits);
  }

  flush() {
    this.#stage.flush();
  }

  /** @param {Frame} frame */
  #land(frame) {
    for (const step of this.#steps) if (step.awaits === frame) step.awaits = null;
    this.#advance();
  }

  #advance() {
    while (this.#steps.length && !this.#steps[0].awaits) this.#steps.shift()?.run();
  }
}
