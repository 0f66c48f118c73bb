import type { Answer, Reply } from "../../../shared/messages.js";
import type { ById, Chance, Pack, State } from "../../../shared/types.js";
import type { Scene } from "../../../overlay/types.js";

/** The draft that is previewed. */
export interface Source {
  id: string;
  /** A new one whenever the draft has settled after typing. */
  version: unknown;
  /** The path of what is being edited, in the pack's data. */
  focus: (string | number)[];
  /** Adds the draft to the body. */
  ask(route: "trial" | "print", body: object): Promise<Answer>;
}

export interface ShownGame {
  pack: Pack;
  glossary: ById<string>;
  mechanism_files: string[];
  on_air: Scene["pack"];
}

/** The trial table, as companion/editor/trial/screens.py gives it. */
export interface Picture {
  game: ShownGame;
  revision: string;
  steps: { command?: object; seed: number }[];
  reply?: Reply;
  subject: { part: string; id: string; secret: boolean };
  character: string;
  /** Whether the subject has a test roll. */
  rolls: boolean;
  phone: State;
  air: State;
  odds: { modifier: number; outcomes: Chance[]; now: boolean }[];
}

/** What a frame is told by: `Trial` is the console's own object. */
export type Told = CustomEvent<import("./trial.js").Trial>;
