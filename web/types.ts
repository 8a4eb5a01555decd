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

/** A creature, card or spell as the last build read it. */
export interface Seen extends Look {
  role: string;
  from: string | null;
  asked: string | null;
  file: string | null;
  portrait: string | null;
  figures: string[];
  values: Item;
  spells?: Seen[];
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
  fights?: { title: string | null; difficulty: Difficulty | null; entries: Seen[] }[];
}

export interface Field {
  key: string;
  type: string;
  label: string;
  about: string;
  aliases: string[];
  default: string | number | boolean | null;
  choices: string[];
  open: boolean;
  many: boolean;
  required: boolean;
  score: boolean;
  of: Field[];
  names?: string[];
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
  aids: { name: string; title: string; about: string; audience: Audience }[];
  colors: Record<string, string>;
  themes: { name: string; about: string; colors: string[] }[];
  panels: { name: string; about: string }[];
  rated: boolean;
  takesMonsters: boolean;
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
  foes: Look[];
}

export interface Found extends Look {
  about: string;
  figures: string[];
}
