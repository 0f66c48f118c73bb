import type { OverlayHooks } from "../hooks.js";
import type { Answer, Reply, Status } from "../shared/messages.js";
import type { ById, Die, Entry, Frame, State, Tone, Track, Words } from "../shared/types.js";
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
  /** For the foes: outside a fight too. */
  always: boolean;
  /** Whether `x` and `y` are the streamer's own. */
  placed: boolean;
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

/** A die as the stage shows it. */
export interface TrayDie extends Die {
  by: "roller" | "rival" | "side";
  character?: string;
  /** What it means in its roll. A `burned` challenge die is beaten by momentum alone. */
  mark?: "best" | "void" | "beaten" | "burned" | "unbeaten";
  /** What an action die comes to, with all that is added. */
  score?: number;
  /** It was thrown earlier, and is only read anew. */
  lying?: boolean;
}

/** Dice that leave the hand together. */
export interface Handful {
  dice: TrayDie[];
  words: Words[];
}

/** `start` and `end` are in throws: the first wave runs from 0 to 1. */
export interface Wave extends Handful {
  start: number;
  end: number;
}

/** All that plays before a frame lands, at `end`. Times are in throws. */
export interface Throw {
  entry: Entry;
  /** Whose dice the first wave shows: the entry's own, or those of the roll that it amends. */
  roll: Entry;
  waves: Wave[];
  /** When an attack's card tells a part of it, each with the entry cut down to that part. */
  beats: { at: number; entry: Entry }[];
  end: number;
}

/** A frame in the queue. */
export interface Job {
  frame: Frame;
  due: number;
  thrown: Throw | null;
  card: boolean;
  silent: boolean;
  /** Once it plays: the beats still to come and then the landing, by the clock. */
  steps?: { at: number; entry?: Entry }[];
}

/** What the queue plays its frames on. */
export interface Stage {
  layout(): Layout;
  roll(thrown: Throw, ms: number): void;
  tell(entry: Entry): void;
  land(frame: Frame, silent: boolean): void;
  slept(): void;
}

/** What the overlay and the watch page each give their Broadcast. */
export interface Page {
  /** The prefixes of its own strings. */
  words: string[];
  hello: ById<unknown>;
  /** Wins over the layout's theme and the pack's look. */
  theme?: string | null;
  language(broadcast: Broadcast): string;
  /** Called before drawing, when the layout, the language or the campaign has changed. */
  dress(): void;
  /** Called after the widgets have drawn. */
  draw?(): void;
  sound: Scene["sound"];
  delay(): number;
  ready?: () => Promise<boolean>;
  status?(status: Status): void;
  refusal?(reply: Reply): void;
}

export type VitalTrack = Pick<Track, "name" | "style" | "min" | "segments" | "high_is_bad">;

/** What the overlay knows of the parts of a sheet. */
export interface SheetParts {
  /** The vital ones alone. */
  tracks: ById<VitalTrack>;
  /** Of the conditions that are not bad. */
  tones: ById<Tone>;
}

/** A vital track on a sheet's card. */
export interface Gauge extends VitalTrack {
  id: string;
  value: number;
  max: number;
  /** Said in place of the number. */
  state?: string;
}

/** A condition on a card. */
export interface Badge {
  name: string;
  tone?: Tone;
}

/** All that a widget may know: the table as far as the audience has seen it. */
export interface Scene {
  state: State | null;
  pack: (SheetParts & { sheets: ById<SheetParts>; progress: { boxes: number; ticks: number } | null }) | null;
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

/** What is fetched for a widget. Paths start in this folder. */
export interface Kit {
  /** Its default export makes the widget. Left out: widgets/NAME.js. */
  script?: string;
  /** Its stylesheets, and all that the script imports which a page may not have yet. */
  needs: string[];
  /** The prefix of its own strings. */
  words?: string;
}

/** What decides whether a widget is wanted. */
export interface Now {
  state: State | null;
  layout: Layout;
  frame?: Frame;
}

/** A widget's place on a page. */
export interface Slot {
  name: string;
  box: HTMLElement;
  /** These two are given to what makes the widget. `only` narrows what it shows. */
  scene: Scene;
  only?: unknown;
  wanted(now: Now): boolean;
  /** The frame that called for the widget, which it plays when it comes. */
  frame?: Frame;
  failed?: boolean;
  /** Absent until it is wanted, and again a while after a failure. */
  loading?: Promise<void>;
  widget?: Widget;
}

export interface Widget {
  node: HTMLElement;
  /** It shows only what has just happened. */
  passing?: boolean;
  /** Shows the present. `frame` is what has just happened, and is absent where nothing may animate. */
  draw(frame?: Frame): void;
  /** Dice leave the hand; a throw takes `ms`. */
  roll?(thrown: Throw, ms: number): void;
  /** A part of an attack that has not landed yet. */
  tell?(entry: Entry): void;
  /** Takes away all that passes, or only what shows one of these entries. */
  clear?(entries?: string[]): void;
}
