// What the server sends. docs/protocol.md describes each field.

export type Tone = "good" | "mixed" | "bad" | "neutral";
export type Mode = "public" | "gm" | "blind" | "self";
export type ById<T> = Record<string, T>;

/** A sentence in no language yet: `say` puts it into the screen's own. */
export type Words =
  | string
  | number
  | null
  | undefined
  | Words[]
  | { key: string; params?: ById<Words> }
  | { pack: string }
  | { character: string }
  | { npc: string }
  | { clock: string };

export interface Bonus {
  value: number;
  lasts: "next" | "ongoing" | "until_beaten";
  words: Words;
  automatic: boolean;
  imposed: boolean;
}

export interface Vehicle {
  name: string;
  power: number;
  looks: number;
  weakness: number;
  armor: number;
  driving: boolean;
}

export interface Character {
  name: string;
  colour: string;
  portrait?: string;
  order: number;
  retired: boolean;
  claimed: boolean;
  player?: string;
  stats: ById<number>;
  tracks: ById<number>;
  bonds: ById<number>;
  maxima: ById<number>;
  armor: number;
  highlights: string[];
  playbook?: string;
  moves: string[];
  granted: string[];
  hold: ById<number>;
  bonuses: ById<Bonus>;
  skills: ById<number>;
  ladders: ById<string>;
  next_cost: ById<number>;
  styles: string[];
  motor_pool: string[];
  debilities: string[];
  stabilized: boolean;
  injuries: ById<{ name: string; step: number; dormant: boolean; words: Words }>;
  projects: ById<{ name: string; result?: "profit" | "catastrophe" }>;
  operations: number;
  vehicle?: Vehicle;
  advances: ById<Words>;
  open_roll?: string;
  can_reroll: boolean;
  status: {
    words?: Words;
    text?: Words;
    tone: Tone;
    fate?: "down" | "dead";
    revivable?: boolean;
    alerts: { id: string; words: Words }[];
  };
}

export interface Clock {
  name: string;
  segments: number;
  unequal: boolean;
  filled?: number;
  visibility: "public" | "veiled" | "secret";
  order: number;
  colour?: string;
  owner?: string;
  stream?: boolean;
  tags?: string[];
  archived?: boolean;
}

export interface Npc {
  name: string;
  kind: "npc" | "group" | "vehicle";
  order: number;
  dead: boolean;
  harm?: number;
  hp?: number;
  max_hp?: number;
  words?: Words;
  visibility?: "public" | "secret";
  armor?: number;
  stats?: ById<number>;
  reputation?: number;
  passengers?: string[];
  bonuses?: ById<Bonus>;
  archived?: boolean;
}

export interface MoveTerms {
  target?: string;
  modifier?: number;
  stat?: string;
  number?: number;
  skill?: string;
  dv?: number;
  difficulty?: string;
  circumstances?: string[];
  bonuses?: string[];
  unticked?: string[];
  injury?: number;
  edge?: string;
  projects?: string[];
  when?: "last" | "next";
  prompt?: string;
}

export interface Prompt {
  character: string;
  move?: string;
  entry: string;
  order: number;
  by: "player" | "gm";
  answerer?: string;
  mine: boolean;
  title: Words;
  context: Words;
  optional: boolean;
  secret?: boolean;
  least: number;
  count: number;
  options: { id: string; words: Words }[];
  text?: Words;
  number?: { min: number; max: number; default: number; words: Words };
  roll?: MoveTerms & { move: string };
  /** The terms of `roll` that this seat cannot change. */
  fixed?: string[];
  /** The answer may throw dice. */
  rolls?: boolean;
}

export interface Note {
  title: string;
  html: string;
  picture?: string;
  order: number;
  text?: string;
  shown?: string[];
  archived?: boolean;
}

export interface Shown {
  what: "note" | "table" | "move" | "statistics";
  item?: string;
  entry: string;
}

export interface Mark {
  number: number;
  title: string;
}

export interface State {
  you: { role: "gm" | "player" | "overlay" | "watch" | "buttons" | "bridge"; player?: string; characters: string[] };
  characters: ById<Character>;
  clocks: ById<Clock>;
  npcs: ById<Npc>;
  prompts: ById<Prompt>;
  requests: ById<{ character: string; player: string }>;
  notes: ById<Note>;
  showing: ById<Shown>;
  story: { session: number; running: boolean; title?: string; act?: Mark; sequence?: Mark; scene?: Mark };
  settings: { announce: boolean; wait_for_dice: boolean; groups_off: string[] };
  table: { xcard: boolean };
  actions: ById<{ name: string; command: ById<any> }>;
  log: Entry[];
}

export interface Die {
  sides: number | "f" | "c";
  face: number;
  value: number;
  term: number;
  dropped?: boolean;
  rerolled?: boolean;
  exploded?: boolean;
  extra?: boolean;
  typed?: boolean;
  success?: boolean;
  failure?: boolean;
}

export interface Thrown {
  formula: string;
  total: number;
  dice: Die[];
}

export interface Modifier {
  value: number;
  words: Words;
}

export interface Entry {
  id: string;
  at: number;
  kind: string;
  session: number;
  mode: Mode | "table" | "whisper" | "secret";
  mine: boolean;
  undone: boolean;
  parent?: string;
  card?: string;
  quiet: boolean;
  character?: string;
  target?: string;
  npc?: string;
  who: Words;
  whom?: Words;
  title: Words;
  label?: string;
  tone: Tone;
  formula?: string;
  total?: number;
  dice?: Die[];
  modifiers?: Modifier[];
  move?: string;
  outcome?: string;
  verdict?: Words;
  text?: Words;
  against?: { total: number; words: Words; dice?: Die[] };
  pending?: boolean;
  /** The prompt that this private roll will close once it is applied. */
  answers?: string;
  amended?: boolean;
  parts?: (string | Thrown)[];
  table?: string;
  chosen?: Words[];
  side_rolls?: (Thrown & { words: Words; secret?: boolean })[];
  lines?: { words: Words; tone: Tone; secret?: boolean }[];
  effects?: Change[];
  struck?: boolean;
  hidden?: boolean;
  level?: "act" | "sequence" | "scene";
  number?: number;
  entry?: string;
  clock?: string;
}

export interface Change {
  path: string[];
  before?: any;
  after?: any;
  secret?: boolean;
}

export interface Cue {
  kind: string;
  character?: string;
  clock?: string;
  entry?: string;
}

export interface Frame {
  type: "frame";
  entry?: Entry;
  updates: Entry[];
  removed: string[];
  changes: Change[];
  cues: Cue[];
}

export interface Campaign {
  id: string;
  name: string;
  game: string;
  language: string;
  look: string;
  revision: string;
  demo?: boolean;
}

export interface Snapshot {
  type: "snapshot";
  state: State | null;
  campaign: Campaign | null;
  overlay: ById<any>;
}

export interface Chance {
  id: string;
  words: Words;
  span: string;
  tone: Tone;
  chance: number;
  exact: string;
}

export interface Odds {
  modifiers: Modifier[];
  modifier: number;
  offers: (Modifier & { id: string; ticked: boolean })[];
  free: boolean;
  outcomes: Chance[];
}

export interface Statistics {
  rolls: number;
  outcomes: { id: string; words: Words; tone: Tone; count: number }[];
  characters: {
    character: string;
    rolls: number;
    good: number;
    mixed: number;
    bad: number;
    harm: number;
    luck?: number | null;
  }[];
  best?: { character: string; words: Words; total: number };
  worst?: { character: string; words: Words; total: number };
  scenes: number;
  clocks_filled: number;
  faces: ById<ById<number>>;
}

export interface Named {
  name: string;
  text: string;
}

export interface Track extends Named {
  style: "boxes" | "clock" | "bar" | "number";
  min: number;
  max: number;
  segments: number | null;
  start: number;
  vital: boolean;
  high_is_bad: boolean;
  states: ById<Named>;
}

export interface MoveForm {
  target: "none" | "optional" | "character";
  stat: string[];
  number: { name: string; min: number; max: number; spends: string | null } | null;
  skill: { default: string | null } | null;
  dv: { default: number | null; choices: { id: string; name: string; dv: number }[] } | null;
  circumstances: boolean;
  injury: boolean;
  projects: boolean;
  edge: string[];
  when: boolean;
  modifier: boolean;
  faces: boolean;
}

export interface Move {
  name: string;
  group: string | null;
  basic: boolean;
  passive: boolean;
  roll: "stat" | "bond" | "number" | "harm" | "flat" | "check" | "recognition" | "opposed" | "none";
  stat: string | null;
  cost: ById<number>;
  trigger_html: string;
  html: string;
  ruling_html: string;
  outcomes: {
    id: string;
    name: string;
    span: string;
    tone: Tone;
    html: string;
    against_character_html: string;
    rolls: boolean;
  }[];
  lists: ById<{ name: string; own: boolean; rolls: boolean; options: { id: string; html: string }[] }>;
  spend: string;
  /** Its effects may throw dice, as may those of an outcome or a list that says so. */
  rolls: boolean;
  form: MoveForm;
}

export interface RulesTable {
  name: string;
  html: string;
  ruling_html: string;
  columns: string[];
  rows_html: string[][];
  roll: string | null;
}

export interface Mechanisms {
  experience: {
    track: string;
    highlights: number;
    advance_at: number;
    advances: ById<{ name: string; gives: "stat" | "move" | "other" }>;
  } | null;
  bonds: { name: string; limit: number; rollover: boolean; from_harm: boolean } | null;
  harm_clock: {
    track: string;
    settles_at: number;
    move: string | null;
    debilities: ById<{ name: string; stat: string }>;
    scale: ById<{ name: string; harm: number; ap: boolean }>;
    piercing: string;
  } | null;
  hit_points: { track: string; wounded: number; mortal: number; critical: number } | null;
  injuries: { steps: string[]; move: string | null } | null;
  npc_harm: { tables: ById<string>; sudden_death: number[]; passengers: number[] } | null;
  projects: { move: string; operations: number } | null;
  vehicles: { move: string; power: string[]; looks: string[]; weakness: string[] } | null;
  checks: {
    die: number;
    criticals: boolean;
    skill_max: number;
    skills: ById<{ name: string; stat: string | null; ladder: string | null }>;
    circumstances: ById<{ name: string; value: number; group: string | null }>;
    difficulties: ById<{ name: string; dv: number; text: string }>;
  } | null;
  ladders: { track: string; kinds: ById<{ name: string; cost: number }> } | null;
  awards: { track: string; table: string; styles: string[] } | null;
  reputation: { track: string } | null;
  ramming: { dice: string; injury: string; dodge: string | null; weak_point: number } | null;
  motor_pool: { role: string; vehicles: ById<{ name: string; rank: number }> } | null;
  sacrifice: (Named & { track: string; dice: string }) | null;
  rerolls: boolean;
  session_end: string | null;
}

export interface Pack {
  id: string;
  name: string;
  language: string;
  about: string;
  credit: string;
  look: "plain" | "edge" | "neon" | "signal";
  dice: string;
  outcomes: ById<Named & { from: number | null; tone: Tone | null }>;
  stats: ById<Named & { short: string; min: number; max: number }>;
  tracks: ById<Track>;
  edges: ById<{ name: string; dice: string }>;
  groups: ById<Named & { basic: boolean; optional: boolean }>;
  playbooks: ById<Named & { moves: string[]; stats: ById<number> }>;
  mechanisms: Mechanisms;
  moves: ById<Move>;
  tables: ById<RulesTable>;
  notes: ById<{ name: string; html: string }>;
}

export interface PackReply {
  revision: string;
  language: string;
  languages: string[];
  machine_written: boolean;
  pack: Pack;
  glossary: ById<string>;
}
