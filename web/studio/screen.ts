// The DM screen's panels: a count or lists of blocks inside, and those outside.
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { itemsOf, listOf, textOf } from "../file/paths";
import type { Edit, Item, Value } from "../types";

export const PLAYERS = "players";
export const blockId = (name: string) => name.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "");

export const tablesOf = (form: Item) =>
  [form, ...itemsOf(form.fights)].flatMap((each) => itemsOf(each.tables)).map((table) => textOf(table.name));

/** The number of panels, if `panels` is a count and not their blocks. */
export const countOf = (value: Value | undefined) =>
  !Array.isArray(value) && /^\d+$/.test(textOf(value)) ? Number(value) : null;

/** Null if the file does not say. */
export function outsideOf(value: Value | undefined): string[] | null {
  if (Array.isArray(value)) return value.map(textOf);
  const text = textOf(value);
  if (/^(none|no|false)$/i.test(text)) return [];
  return text ? (text.includes(".") ? [text] : text.split(/\s*,\s*/)) : null;
}

export const swapped = <Each>(list: Each[], at: number, to: number) =>
  list.with(at, list[to] as Each).with(to, list[at] as Each);

/** A pressed button is drawn anew where its row has gone. Given its labels, best first, it keeps the keyboard. */
export function useKeptFocus(element: RefObject<HTMLElement | null>) {
  const pressed = useRef<string[]>([]);
  useLayoutEffect(() => {
    const buttons = [...(element.current?.querySelectorAll<HTMLElement>("button:enabled") ?? [])];
    pressed.current.flatMap((label) => buttons.filter((each) => each.ariaLabel === label))[0]?.focus();
    pressed.current = [];
  });
  return (...labels: string[]) => {
    pressed.current = labels;
  };
}

/** A comma parts two names, unless a table is called just that. */
export function panelsOf(value: Value | undefined, form: Item): string[][] {
  if (countOf(value) !== null) return [];
  const tables = tablesOf(form).map(blockId);
  const namesIn = (text: string) =>
    tables.includes(blockId(text)) ? text : text.split(",").map((part) => part.trim());
  return listOf(value).map((panel) => listOf(panel).map(textOf).flatMap(namesIn).filter(Boolean));
}

export const asWritten = (panels: string[][]): Value =>
  panels.filter((panel) => panel.length).map((panel) => (panel.join() === PLAYERS ? PLAYERS : panel));

/** Panels name their tables, so they follow a table that gets a new name, or that goes: then the name is empty. */
export function panelsAfterRenaming(form: Item, old: string, name: string): Edit[] {
  const isIt = (each: string) => blockId(each) === blockId(old);
  return ["aids", "aids+"].flatMap((key) =>
    itemsOf(form[key]).flatMap((aid, at): Edit[] => {
      const panels = panelsOf(aid.panels, form);
      const renamed = panels.map((panel) => panel.flatMap((each) => (isIt(each) ? name || [] : each)));
      return panels.flat().some(isIt) ? [{ op: "set", path: [key, at, "panels"], value: asWritten(renamed) }] : [];
    }),
  );
}
