// The few words of a form that the page makes itself. Labels, units and examples come with the fields.
import type { Field, Shape } from "../types";
import { capital } from "../ui/Words";

const NOUNS: Record<string, string> = { party: "hero", npcs: "creature", statuses: "status", casts: "spell" };

export const stemOf = (key: string) => key.replace(/[+-]$/, "");
export const nounOf = ({ key }: Field) => NOUNS[key] ?? stemOf(key).replace(/s$/, "").replaceAll("_", " ");
export const isList = ({ type }: Field) => ["records", "creatures", "cards", "spells", "statuses"].includes(type);
export const isLoot = ({ key, declared }: Field) => !declared && (key === "treasure" || key === "items");
export const isRetinue = ({ key, type }: Field) => type === "creatures" && (key === "forms" || key === "companions");
export const isASheet = (name: string) => /\.[ct]sv$/i.test(name);
export const labelOf = ({ label, unit }: Field) => (unit ? `${label} (${unit})` : label);

/** A choice that names a stat, such as `ac`, is shown as that stat is. */
export function choiceWords(choice: string, shape: Shape | null): string {
  const stats = shape?.fields.find((each) => each.key === "npcs")?.of;
  return stats?.find((each) => each.declared && each.key === choice)?.label ?? capital(choice);
}

/** An example is marked as one, so that nobody takes it for a figure that prints. */
export const exampleOf = ({ example }: Field) => (example ? `e.g. ${example}` : "");
