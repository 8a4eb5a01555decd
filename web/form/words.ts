// The file's keys, in words for someone who has never seen the file.
import type { Field } from "../types";
import { capital } from "../ui/Words";

const LABELS: Record<string, string> = {
  npcs: "Foes and allies",
  events: "Round by round",
  options: "Rule options",
  from: "Starts from",
  "from+": "Also starts from",
  alias: "Players know it as",
  arrives: "Arrives in round",
  ally: "Fights for the party",
  count: "How many",
  color: "Colour",
  icon: "Picture",
  dc: "DC",
  ap: "AP",
  notice: "DC to notice",
  half: "Half on a pass",
  slots: "Spell slots",
  duplex: "Card backs",
  rounds: "Rounds to track",
  bestiary: "Your own monsters' files",
  spellbook: "Your own spells' files",
  flat_damage: "Flat damage",
  standard_ac: "Standard AC",
};

const NOUNS: Record<string, string> = {
  party: "hero",
  npcs: "creature",
  statuses: "status",
  terrain: "terrain",
  treasure: "treasure",
  gear: "gear",
};

const EXAMPLES: Record<string, string> = {
  dice: "2d6+3",
  numbers: "name 3, name 1",
  slots: "4, 3, 2",
  length: "3mm",
  rows: "One row on each line.\nPut | between columns.",
};

export const stemOf = (key: string) => key.replace(/[+-]$/, "");
export const labelOf = ({ key, label }: Field) => LABELS[key] ?? (label || capital(key.replaceAll("_", " ")));
export const nounOf = ({ key }: Field) => NOUNS[key] ?? stemOf(key).replace(/s$/, "").replaceAll("_", " ");
export const isList = ({ type }: Field) => ["records", "creatures", "cards", "spells", "statuses"].includes(type);

export function exampleOf(field: Field): string {
  if (field.type === "numbers" && field.choices.length)
    return `${field.choices[0]} 3, ${field.choices[1] ?? "other"} 1`;
  return field.default === null || field.default === "" ? (EXAMPLES[field.type] ?? "") : String(field.default);
}
