import type { OverlayHooks } from "../hooks.js";
import type { Answer, Status } from "../shared/messages.js";
import type { ById, Die, Entry, Frame, State, Track, Words } from "../shared/types.js";
import type { Broadcast } from "./broadcast.js";

export type * from "../shared/messages.js";
export type * from "../shared/types.js";

/** 0 is the left or top margin and 1 the right or bottom one, so a widget is on screen at any shape. */
export interface Place {
  x: number;
  y: number;
  size: number;
  hidden: boolean;
  across: boolean;
}

/** What the editor stores, with every gap filled. docs/overlay.md describes each field. */
export interface Layout {
  theme: string;
  language: string;
  sound: boolean;
  hold: boolean;
  size: number;
  volume: number;
  delay_ms: number;
  watch_delay_ms: number;
  dice_ms: number;
  card_ms: number;
  title_ms: number;
  page_ms: number;
  feed_rows: number;
  widgets: ById<Place>;
}

/** Dice that leave the hand together. `start` and `end` are in throws: the first wave runs from 0 to 1. */
export interface Wave {
  dice: (Die & { by: "roller" | "rival" | "side" })[];
  words: Words[];
  start: number;
  end: number;
}

export interface Throw {
  entry: Entry;
  waves: Wave[];
}

/** A frame in the queue. */
export interface Job {
  frame: Frame;
  due: number;
  thrown: Throw | null;
  card: boolean;
  silent: boolean;
  lands?: number;
}

/** What the queue plays its frames on. */
export interface Stage {
  layout(): Layout;
  roll(thrown: Throw, ms: number): void;
  land(frame: Frame, silent: boolean): void;
  slept(): void;
}

/** What the overlay and the watch page each give their Broadcast. */
export interface Page {
  /** The prefixes of its own strings. */
  words: string[];
  hello: ById<unknown>;
  language(broadcast: Broadcast): string;
  /** Called before drawing, when the layout, the language or the campaign has changed. */
  dress(): void;
  sound: Scene["sound"];
  delay(): number;
  ready?: () => Promise<boolean>;
  status?(status: Status): void;
}

/** A vital track on a character's card. */
export interface Gauge extends Pick<Track, "name" | "style"> {
  id: string;
  value: number;
  max: number;
  bad: boolean;
}

/** All that a widget may know: the table as far as the audience has seen it. */
export interface Scene {
  state: State | null;
  /** The vital tracks alone. */
  pack: { tracks: ById<Pick<Track, "name" | "style" | "segments" | "high_is_bad">> } | null;
  hooks: Partial<OverlayHooks>[];
  layout: Layout;
  /** Changes whenever the same words would read differently. */
  wording: string;
  /** Grows with each entry that is undone or struck. */
  cancellations: number;
  say(words: Words): string;
  sound(name: string, strength?: number): void;
  query(name: string): Promise<Answer>;
}

export interface Widget {
  node: HTMLElement;
  /** It shows only what has just happened. */
  passing?: boolean;
  /** Shows the present. `frame` is what has just happened, and is absent where nothing may animate. */
  draw(frame?: Frame): void;
  /** Dice leave the hand; a throw takes `ms`. */
  roll?(thrown: Throw, ms: number): void;
  /** Takes away all that passes, or only what shows one of these entries. */
  clear?(entries?: string[]): void;
}
