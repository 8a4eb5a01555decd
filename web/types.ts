// What the server sends.

export type Path = (string | number)[];
export type Value = string | null | Value[] | Item;
export interface Item {
  [key: string]: Value | undefined;
}

export interface Fault {
  severity: "error" | "warning" | "note";
  file: string | null;
  line: number | null;
  column: number | null;
  end_line: number | null;
  end_column: number | null;
  message: string;
  hint: string | null;
  source?: string | null;
  /** The file's name in the studio's folder, if it is there. */
  name?: string | null;
  /** As a form would say it. */
  plain?: { message: string; hint: string | null };
}

export type Audience = "dm" | "players" | "both";

export interface Aid {
  name: string;
  title: string;
  audience: Audience;
  advice: string;
  digest: string;
  pages: { width: number; height: number; back: boolean; fight: number | null }[];
}

export interface Look {
  name: string;
  icon: string | null;
  color: string;
}

/** An entry of any list as the last build read it. `role` is that list's key. */
export interface BuiltEntry extends Look {
  role: string;
  from?: string | null;
  asked?: string | null;
  file: string | null;
  at: [line: number, column: number] | null;
  portrait?: string | null;
  figures: string[];
  /** All that prints, and of that, what was written. */
  values: Record<string, string>;
  given?: Record<string, string>;
  /** What an action takes from the card of its name. */
  lent?: Record<string, string>;
  parts?: BuiltEntry[];
  /** The names in each list of the built-in monster that it starts from. */
  builtIn?: Record<string, string[]>;
}

export interface BuiltFight {
  title: string | null;
  difficulty: Difficulty | null;
  entries: BuiltEntry[];
  rounds: string;
  phases: Record<string, string>;
  zones: string[];
  /** The aids that its system would print. */
  kit: string[];
}

export interface Difficulty {
  xp: number;
  adjusted_xp: number;
  rating: string;
  thresholds: Record<string, number>;
}

export interface KitState {
  revision: number;
  file: string;
  title?: string | null;
  system?: string;
  options?: Record<string, string>;
  overridden: string[];
  aids: Aid[];
  diagnostics: Fault[];
  failed: boolean;
  fights?: BuiltFight[];
}

export interface Field {
  key: string;
  type: string;
  label: string;
  about: string;
  aliases: string[];
  default: string;
  unit: string;
  example: string;
  /** True for a rule set's own stat. */
  declared: boolean;
  /** True if it means nothing in this place. */
  idle: boolean;
  /** The one sort of card that it means something for. */
  onlyFor: "spell" | "item" | null;
  fits5e: boolean;
  choices: string[];
  open: boolean;
  many: boolean;
  required: boolean;
  score: boolean;
  of: Field[];
  known?: Record<string, string>[];
  variants?: Record<string, Field[]>;
}

export interface System extends Look {
  id: string;
  about: string | null;
}

export interface Shape {
  id: string;
  system: System;
  systems: System[];
  fields: Field[];
  aids: { name: string; title: string; about: string; audience: Audience; usual: boolean }[];
  colors: Record<string, string>;
  themes: { name: string; about: string; colors: string[] }[];
  panels: { name: string; title: string; about: string }[];
  rated: boolean;
  libraryCreatures: string[];
  hasLibraryCards: boolean;
  actionsAreCards: boolean;
  takesMonsters: boolean;
  takesAll5e: boolean;
}

export type Place = [path: Path, start: [number, number], end: [number, number]];

export interface Outline {
  text: string;
  form: Item | null;
  places: Place[];
  fault: Fault | null;
}

export type Edit =
  | { op: "set" | "insert" | "rename"; path: Path; value: Value }
  | { op: "remove" | "swap"; path: Path }
  | { op: "nest"; path: Path; keys: string[]; value: Item };

export interface Encounter {
  file: string;
  title: string | null;
  system: string;
  modified?: number;
  party: string[];
  partyFiles?: string[];
  foes: Look[];
}

/** The best matches of a search, and how many there are in all. */
export interface Matches<Each> {
  found: Each[];
  total: number;
}

export interface Found extends Look {
  about: string;
  figures: string[];
}

/** What the start page shows of the studio's folder. */
export interface Start {
  folder: string;
  encounters: Encounter[];
  systems: System[];
}
