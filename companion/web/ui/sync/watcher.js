/** @import { Answer } from "../../shared/messages.js" */
import { redraw } from "../kit/index.js";

const MOST_WATCHED = 200;

/** Answers to the queries that a page draws from, asked for again after the table changes. */
export class Watcher {
  /** Counts of the snapshots, of the frames that changed the state, and of all frames. */
  #seen = { snapshots: 0, changes: 0, frames: 0 };
  /** @type {Map<string, { asOf?: string, result?: any }>} */
  #known = new Map();

  /** @param {"snapshots" | "changes" | "frames"} kind */
  saw(kind) {
    this.#seen[kind]++;
  }

  clear() {
    this.#known.clear();
  }

  /**
   * The latest result: undefined before the first, and null if it was refused.
   * @param {string} name @param {object} terms @param {(() => Promise<Answer>) | null} ask Null while it must not ask.
   * @param {unknown} [basis] The part of the state that the answer depends on, if not all of it.
   */
  read(name, terms, ask, basis) {
    const { snapshots, changes, frames } = this.#seen;
    const key = JSON.stringify([name, terms]);
    const asOf = JSON.stringify([snapshots, basis ?? (name === "statistics" ? frames : changes)]);
    const known = this.#known.get(key) ?? {};
    if (ask && known.asOf !== asOf) {
      known.asOf = asOf;
      if (this.#known.size > MOST_WATCHED) this.clear();
      this.#known.set(key, known);
      ask().then((answer) => {
        known.result = answer.type === "result" ? answer.result : null;
        redraw();
      });
    }
    return known.result;
  }
}
