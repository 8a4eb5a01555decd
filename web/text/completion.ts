// What may be typed at a place in the text. A file that is being typed rarely parses, so this goes by its shape.
import type { Completion, CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import { get } from "../api";
import type { OpenFile } from "../file/open";
import { isLoot, stemOf } from "../form/words";
import type { Field, Found, Matches, Shape } from "../types";

const KEY = /^([\s-]*)([\w +-]+):(?:\s|$)/;
const indentOf = (line: string) => line.match(/^[\s-]*/)?.[0].length ?? 0;

/** The keys that the end of this text stands under: by indent, and then by open brackets. */
export function keysAbove(text: string): string[] {
  const lines = text.split("\n");
  const open: (string | null)[] = [];
  let start = lines.length - 1;
  lines.forEach((line, number) => {
    if (!open.length) start = number;
    for (const [mark, key] of line.replace(/"[^"]*"|\s#.*/g, "").matchAll(/(?:([\w+-]+): *)?[[{]|[\]}]/g)) {
      if (/[\]}]/.test(mark)) open.pop();
      else open.push(key ?? null);
    }
  });
  const keys = open.flatMap((key) => key ?? []);
  let indent = indentOf(lines[start] ?? "");
  for (const line of lines.slice(0, start).reverse()) {
    const key = line.match(KEY)?.[2];
    if (!key || indentOf(line) >= indent) continue;
    keys.unshift(key);
    indent = indentOf(line);
  }
  return keys;
}

const named = (fields: Field[], typed: string) => {
  const key = typed.trim().toLowerCase();
  return fields.find((field) => field.key === key.replace(/[ -](?!$)/g, "_") || field.aliases.includes(key));
};

function valuesOf(field: Field, shape: Shape): string[] {
  const offered: Record<string, string[]> = {
    system: shape.systems.map((each) => each.id),
    aids: shape.aids.map((each) => each.name),
    theme: shape.themes.map((each) => each.name),
    color: Object.keys(shape.colors),
  };
  return field.type === "flag" ? ["true", "false"] : (offered[stemOf(field.key)] ?? field.choices);
}

function soughtIn(list: Field): string | null {
  if (list.key === "npcs") return "monsters";
  if (isLoot(list)) return "items";
  return list.type === "spells" || list.type === "cards" ? list.type : null;
}

async function optionsFor(
  file: OpenFile,
  holder: Field | undefined,
  field: Field | undefined,
  words: string,
): Promise<Completion[]> {
  const about = field?.key === "from" ? holder : field;
  const kind = about && soughtIn(about);
  if (!kind) return field && file.shape.value ? valuesOf(field, file.shape.value).map((label) => ({ label })) : [];
  const matches = await get<Matches<Found>>("/api/find", { file: file.target.file, kind, words }).catch(() => null);
  return (matches?.found ?? []).map(({ name, figures }) => ({ label: name, detail: figures.join(" · ") }));
}

function holderAt({ shape, target }: OpenFile, before: string): Field | undefined {
  const top = shape.value?.fields ?? [];
  const inRole = target.role && !/^(party|npcs|cards):/m.test(before) ? [target.role] : [];
  return [...inRole, ...keysAbove(before)].reduce<Field | undefined>(
    (outer, key) => named(outer?.of ?? top, key),
    undefined,
  );
}

export const completer =
  (file: OpenFile) =>
  async (context: CompletionContext): Promise<CompletionResult | null> => {
    const word = context.matchBefore(/[A-Za-z][\w' +-]*/);
    if (!word && !context.explicit) return null;
    if (!file.shape.value) await file.sync();
    const from = word?.from ?? context.pos;
    const before = context.state.sliceDoc(0, from);
    const holder = holderAt(file, before);
    const fields = holder?.of ?? file.shape.value?.fields ?? [];
    const key = before.match(/([\w+-]+): +$/)?.[1];
    if (key) return { from, options: await optionsFor(file, holder, named(fields, key), word?.text ?? "") };
    const mayBeAnItem =
      holder &&
      !/\{[^}[]*$/.test(before.slice(-500)) &&
      /(^\s*- |[[,] *)(\d+ )?$/.test(before.slice(before.lastIndexOf("\n") + 1));
    const items = mayBeAnItem ? await optionsFor(file, undefined, holder, word?.text ?? "") : [];
    const keys = fields.map((field) => ({
      label: field.key,
      apply: `${field.key}: `,
      info: field.about.replaceAll("`", ""),
    }));
    return { from, options: [...items, ...keys] };
  };
