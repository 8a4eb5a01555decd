// A stat block that was written for 5e, in a game where some of its figures mean something else.
import { itemsOf } from "../file/paths";
import type { Edit, Field, Item, Path } from "../types";

const MARK = "written_for";
const OTHERS = "$others";
const fits = (key: string, fields: Field[]) =>
  /^x-/.test(key) || fields.some((each) => each.key === key && each.fits5e);

export const isForeign = (item: Item) => Boolean(item[MARK]);

/** The paths, from the entry, of its mark and of the figures that do not print while it has that mark. */
function misfits(item: Item, fields: Field[]): Path[] {
  return Object.entries(item).flatMap(([key, value]): Path[] => {
    if (key === OTHERS) return Object.keys(value ?? {}).flatMap((other) => (fits(other, []) ? [] : [[key, other]]));
    if (!fits(key, fields)) return [[key]];
    const list = fields.find((each) => each.key === key && /^(actions|traits)\+?$/.test(key));
    const ofAnAction = fields.find((each) => each.key === "actions")?.of ?? [];
    return list
      ? itemsOf(value).flatMap((part, at) => misfits(part, ofAnAction).map((rest) => [key, at, ...rest]))
      : [];
  });
}

/** Leaves the entry with just what prints, so that whatever is typed over it prints too. */
export const adoption = (path: Path, item: Item, fields: Field[]): Edit[] =>
  misfits(item, fields).map((rest) => ({ op: "set", path: [...path, ...rest], value: null }));
