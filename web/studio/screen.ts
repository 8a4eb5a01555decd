// The DM screen's panels, as lists of the names of blocks and tables.
import { itemsOf, listOf, textOf } from "../file/paths";
import type { Edit, Item, Value } from "../types";

export const PLAYERS = "players";
export const blockId = (name: string) => name.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "");

export const tablesOf = (form: Item) =>
  [form, ...itemsOf(form.fights)].flatMap((each) => itemsOf(each.tables)).map((table) => textOf(table.name));

/** A comma parts two names, unless a table is called just that. */
export function panelsOf(value: Value | undefined, form: Item): string[][] {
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
