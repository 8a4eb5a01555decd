// Entries keep their identity while others come, go and move, so that a form or an edit stays with its own.
import type { Edit, Item, Path, Value } from "../types";
import { isItem, listOf, valueAt, withEdit } from "./paths";

/** A symbol goes along when an item is spread into a copy, and stays out of its keys and its JSON. */
const ID = Symbol("id");
type Identified = Item & { [ID]?: number };
let lastId = 0;

/** The key to render an entry with. */
export const idOf = (value: Value | undefined) => (isItem(value) ? (value as Identified)[ID] : undefined);

/** A copy in which every item is a new one. */
export function identified<Kind extends Value>(value: Kind): Kind {
  if (Array.isArray(value)) return value.map(identified) as Kind;
  if (!isItem(value)) return value;
  const pairs = Object.entries(value).map(([key, inner]) => [key, identified(inner ?? null)]);
  return { ...Object.fromEntries(pairs), [ID]: ++lastId };
}

/** A form from the server, in which the entries that it `kept` are still those of the form `before`. */
export function following(before: Item | null, form: Item, kept: [now: Path, was: Path][]): Item {
  const copy = identified(form);
  for (const [now, was] of kept) {
    const [item, id] = [valueAt(copy, now), idOf(valueAt(before, was))];
    if (isItem(item) && id) (item as Identified)[ID] = id;
  }
  return copy;
}

/** Where a path of one form leads in another, or null if an entry on the way has gone. */
export function relocated(path: Path, from: Item, to: Item): Path | null {
  const found: Path = [];
  for (const [depth, step] of path.entries()) {
    const id = typeof step === "number" && idOf(valueAt(from, path.slice(0, depth + 1)));
    const at = id ? listOf(valueAt(to, found)).findIndex((each) => idOf(each) === id) : step;
    if (at === -1) return null;
    found.push(at);
  }
  return found;
}

/** Edits that were made on one form, as they would be made on another; null if one of their entries has gone. */
export function rebased(edits: Edit[], from: Item, to: Item): Edit[] | null {
  const moved: Edit[] = [];
  for (const edit of edits) {
    const path = edit.op === "insert" ? placeToInsert(edit.path, from, to) : relocated(edit.path, from, to);
    if (!path) return null;
    moved.push({ ...edit, path });
    [from, to] = [withEdit(from, edit), withEdit(to, { ...edit, path })];
  }
  return moved;
}

/** Before the same entry as it was meant to be, or else last. */
function placeToInsert(path: Path, from: Item, to: Item): Path | null {
  const list = relocated(path.slice(0, -1), from, to);
  const before = valueAt(from, path) !== undefined && relocated(path, from, to);
  return before || (list && [...list, listOf(valueAt(to, list)).length]);
}
