// The socket's messages, as the pages handle them.
import type { ById, Frame, Snapshot } from "./types.js";

export type Signal = { type: "signal"; signal: string } & ById<any>;
export type Command = { type: string } & ById<any>;
export type Failure = { type: "error"; code: string; message: string };
export type Reply = { type: "ack"; entry?: string } | Failure;
export type Answer<T = any> = { type: "result"; result: T } | Failure;
/** `refused`: the key is wrong or was replaced. */
export type Status = "connecting" | "online" | "offline" | "refused";

/** What a page gives its Connection. */
export interface Handlers {
  snapshot(snapshot: Snapshot): void;
  frame(frame: Frame): void;
  signal?(signal: Signal): void;
  status?(status: Status): void;
  /** The answer to a message given to `ask`. */
  reply?(id: string, reply: Reply): void;
  /** More fields for the greeting. */
  hello?: object;
  /** Asked before each attempt, where a failed socket must not be logged. */
  ready?: () => Promise<boolean>;
}
