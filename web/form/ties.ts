// What else must change with a value, so that the file goes on meaning what its forms show.
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { itemsOf, samePath, textOf, valueAt } from "../file/paths";
import { type Desk, useDesk } from "../studio/desk";
import { panelsAfterRenaming } from "../studio/screen";
import type { BuiltEntry, Edit, Field, Item, Path, Value } from "../types";
import { same } from "./built";
import { type Followers, giversOf, heirsOf, holdersOf, ridersOf } from "./references";
import { stemOf } from "./words";

/** An entry whose form is open, and the list that it is in. */
export interface Holder {
  path: Path;
  list: Field;
  item: Item;
  seen?: BuiltEntry;
}

/** The entries around a field, the innermost last. */
export const Holders = createContext<Holder[]>([]);

export const append = (form: Item, list: Path, value: Item): Edit => ({
  op: "insert",
  path: [...list, itemsOf(valueAt(form, list)).length],
  value,
});

/** An inherited action, trait or spell is changed by leaving it out, and adding a copy that is the file's own. */
export function takeOver(form: Item, owner: Path, key: string, copy: Item): Edit[] {
  return [append(form, [...owner, `${key}-`], { name: copy.name }), append(form, [...owner, `${key}+`], copy)];
}

/** What is known by its name alone must say where it is from, or what it took from there, before it says anything else. */
export function origin({ path, list, item, seen }: Holder, key: Path[number] | undefined): Edit[] {
  if (seen?.lent && Object.keys(item).length === 1)
    return Object.entries(seen.lent).map(([each, value]) => ({ op: "set", path: [...path, each], value }));
  const isBare = Object.keys(item).every((each) => each === "name" || each === "count");
  const wouldBeLost = key === "name" || (list.type === "spells" ? key === "text" : isBare);
  if (!seen?.from || item.from || !wouldBeLost) return [];
  // `2 Potions of Healing (50 gp)` says a name, a count and a remark, which must then stand apart.
  const isSpeltOut = list.type === "spells" || list.type === "creatures" || same(seen.name, textOf(item.name));
  const count = item.count || seen.values.count === "1" ? {} : { count: seen.values.count ?? "1" };
  const remark = seen.values.remark ? { remark: seen.values.remark } : {};
  const values = { from: seen.from, ...(!isSpeltOut && { name: seen.name, ...count, ...remark }) };
  return Object.entries(values).map(([each, value]) => ({ op: "set", path: [...path, each], value }));
}

/** An aid of the usual kit has no entry until it is given an option. */
const aidEntry = (form: Item, { path, list, item }: Holder): Edit[] =>
  list.type === "aids" && !valueAt(form, path) ? [{ op: "insert", path, value: item }] : [];

/** An item that stands in for a built-in one of its name must not bring that one back by being renamed. */
function displaced(form: Item, owner: Holder, { list, item }: Holder): Edit[] {
  const [key, name] = [stemOf(list.key), textOf(item.name)];
  const leftOut = itemsOf(owner.item[`${key}-`]).some((each) => same(textOf(each.name), name));
  const standsIn = list.key.endsWith("+") && !owner.item[key] && owner.seen?.builtIn?.[key]?.includes(name);
  return standsIn && !leftOut ? [append(form, [...owner.path, `${key}-`], { name })] : [];
}

const routineWith = (routine: string, old: string, name: string) =>
  routine.replace(/([^,\s][^,]*?)(:? \d+)(?=,|$)/g, (all, attack, times) => (attack === old ? name + times : all));
const countsOn = (action: Item | undefined, name: string) =>
  routineWith(textOf(action?.makes), name, "") !== textOf(action?.makes);

/** A multiattack names its attacks, so an inherited one has to become the file's own. */
function inheritedRoutine(form: Item, { path, item, seen }: Holder, name: string): Edit[] {
  const own = [...itemsOf(item.actions), ...itemsOf(item["actions+"])];
  const routine = seen?.parts?.find((each) => countsOn(each.given, name) && !own.some((one) => one.name === each.name));
  return routine?.given ? takeOver(form, path, "actions", routine.given) : [];
}

function routinesAfterRenaming(form: Item, owner: Path, old: string, name: string): Edit[] {
  return ["actions", "actions+"].flatMap((key) =>
    itemsOf(valueAt(form, [...owner, key])).flatMap((action, at): Edit[] =>
      countsOn(action, old)
        ? [{ op: "set", path: [...owner, key, at, "makes"], value: routineWith(textOf(action.makes), old, name) }]
        : [],
    ),
  );
}

function followersOf(desk: Desk, form: Item, entry: Holder | undefined, old: string): Followers {
  if (!entry || !old) return () => [];
  const { path, list } = entry;
  const owner = path.slice(0, -2);
  if (list.type === "creatures") return heirsOf(desk, form, path, old);
  if (list.type === "statuses") return giversOf(form, old);
  if (list.key === "cards" && desk.file.shape.value?.actionsAreCards) return holdersOf(form, old);
  if (list.key === "tables") return (name) => panelsAfterRenaming(form, old, name);
  if (stemOf(list.key) !== "actions") return () => [];
  return (name) => [...routinesAfterRenaming(form, owner, old, name), ...ridersOf(form, owner, old)(name)];
}

export function useTies() {
  const desk = useDesk();
  const { file } = desk;
  const holders = useContext(Holders);
  const [owner, entry] = [holders.at(-2), holders.at(-1)];
  const form = () => file.form.value ?? {};
  const groundwork = (path: Path) =>
    holders.flatMap((each) => [...aidEntry(form(), each), ...origin(each, path[each.path.length])]);

  /** Makes ready to change one value, and gives the function that writes it, as often as it is typed anew. */
  function begin(path: Path): (value: Value, run?: string) => void {
    const old = entry && samePath(path, [...entry.path, "name"]) ? textOf(entry.item.name) : "";
    const isAnAction = old && entry && stemOf(entry.list.key) === "actions";
    const first = [...groundwork(path), ...(old && owner && entry ? displaced(form(), owner, entry) : [])];
    if (first.length) file.edit(first);
    const routine = isAnAction && owner ? inheritedRoutine(form(), owner, old) : [];
    if (routine.length) file.edit(routine);
    const along = followersOf(desk, form(), entry, old);
    return (value, run) => file.edit([{ op: "set", path, value }, ...along(textOf(value).trim())], run);
  }

  return {
    begin,
    set: (path: Path, value: Value) => file.edit([...groundwork(path), { op: "set", path, value }]),
    edit: (edits: Edit[]) => edits[0] && file.edit([...groundwork(edits[0].path), ...edits]),
  };
}
