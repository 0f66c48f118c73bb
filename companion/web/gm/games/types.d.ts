// What companion/editor sends.
import type { Draft } from "./draft.js";

export type Path = (string | number)[];
export type Choice = { id: any; label: string; hint?: string; upfront?: boolean; path?: Path; form?: ValueForm };
export type ValueForm = { kind: "value"; typed: string[]; options: Choice[]; among: string[]; having?: string };
export type Form =
  | ValueForm
  | { kind: "record"; of: string }
  | { kind: "list"; of: Form }
  | { kind: "map"; key: ValueForm; of: Form }
  | { kind: "switch" | "effect" | "when" | "rows" };
export type Field = {
  key: string;
  form: Form;
  label: string;
  hint?: string;
  add?: string;
  unset?: string;
  required?: boolean;
  usual?: unknown;
};
export type Shape = {
  fields: Field[];
  upfront: string[];
  title: string | null;
  label: string;
  hint: string;
  sentence: string;
};
export type Forms = {
  records: Record<string, Shape>;
  effects: Record<string, string>;
  offered: string[];
  needs: Record<string, string>;
  reserved: string[];
};

export type Change = { path: string[]; was?: any; now?: any; order?: string[] };
export type Fault = {
  place: Path;
  code: string;
  message: string;
  mend: { label: string; path: Path; value?: unknown } | null;
};
export type Scope = {
  names?: Choice[];
  when?: Choice[];
  outcomes?: Choice[];
  unused?: string[];
  texts?: Record<string, string>;
  inherited?: Record<string, Record<string, string>>;
};

/** A place in a draft, with the form that edits it. One that `lapses` is taken out when it is left empty. */
export type Spot = Omit<Field, "key" | "form"> & {
  draft: Draft;
  parent?: Spot;
  path: Path;
  form: any;
  value: any;
  lapses?: boolean;
};

/** Forms hold forms, so those that draw a list or a map are handed the means to draw what is in it. */
export type Drawing = {
  control(spot: Spot): Child;
  record(spot: Spot, options?: { elsewhere?: (field: Field) => unknown; bare?: string }): Child;
  field(spot: Spot, options?: { bare?: boolean; rare?: boolean }): Child;
};
/** Starts a campaign of a game. */
export type Play = (game: string) => unknown;
