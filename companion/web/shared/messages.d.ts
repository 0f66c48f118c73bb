// The envelopes of the socket's messages, as the pages handle them.
import type { ById } from "./types.js";

export type Signal = { type: "signal"; signal: string } & ById<any>;
export type Command = { type: string } & ById<any>;
export type Failure = { type: "error"; code: string; message: string };
export type Reply = { type: "ack"; entry?: string } | Failure;
export type Answer<T = any> = { type: "result"; result: T } | Failure;
/** `refused`: the key is wrong or was replaced. */
export type Status = "connecting" | "online" | "offline" | "refused";
