// Finds what the last build made of an entry of the file.
import { useRef } from "preact/hooks";
import { pathAt } from "../file/faults";
import { itemsOf, startsWith, textOf, valueAt } from "../file/paths";
import { type Desk, useDesk } from "../studio/desk";
import type { BuiltEntry, Item, Path } from "../types";

export const same = (one: string | null | undefined, other: string) =>
  Boolean(other) && one?.toLowerCase() === other.toLowerCase();

/** A fight that is another file may stand for several, and then only its title tells which is which. */
export function fightOf({ file, kit }: Desk, path: Path) {
  const [built, written] = [kit.state.value?.fights ?? [], itemsOf(file.form.value?.fights)];
  if (path[0] !== "fights") return built[0];
  const title = textOf(written[Number(path[1])]?.title);
  return (built.length !== written.length && built.find((each) => each.title === title)) || built[Number(path[1])];
}

/** What was built of the list at this path. One that no single fight holds may be in any of them. */
export function builtEntriesOf(desk: Desk, path: Path): BuiltEntry[] {
  const fights = path[0] === "fights" ? [fightOf(desk, path)] : (desk.kit.state.value?.fights ?? []);
  const entries = fights.flatMap((fight) => fight?.entries ?? []).filter((each) => each.role === path.at(-1));
  const byPlace = new Map(entries.toReversed().map((each) => [`${each.file} ${each.at} ${each.name}`, each]));
  return entries.filter((each) => byPlace.get(`${each.file} ${each.at} ${each.name}`) === each);
}

export function namesakes(item: Item, among: BuiltEntry[]): BuiltEntry[] {
  const [name, base] = [textOf(item.name), textOf(item.from)];
  if (!name) return among.filter((each) => same(each.asked, base) || same(each.from, base));
  const named = among.filter((each) => same(each.name, name) || same(each.asked, name));
  return named.length ? named : among.filter((each) => same(each.name, name.replace(/\s*\(.*\)$/, "")));
}

/** A name such as `2 Potions of Healing` has its count in it. */
export function countOf(item: Item, seen?: BuiltEntry): number {
  const isInItsName = !item.from && seen?.from && same(seen.asked, textOf(item.name));
  return Number(textOf(item.count) || (isInItsName && seen.values.count)) || 1;
}

/** Namesakes are told apart by their place in the file, which holds only for the text that was built. */
export function useBuilt(path: Path, item: Item, among: BuiltEntry[], isOpen: boolean): BuiltEntry | undefined {
  const { file, kit } = useDesk();
  const last = useRef<{ seen?: BuiltEntry; from?: string; revision?: number }>({});
  const [state, from, candidates] = [kit.state.value, textOf(item.from), namesakes(item, among)];
  const isLike = (other: Item) => namesakes(other, candidates).length > 0;
  const isAlone =
    candidates.length === 1 && itemsOf(valueAt(file.form.value, path.slice(0, -1))).filter(isLike).length < 2;
  const isHere = ({ file: name, at }: BuiltEntry) =>
    name === file.target.name && at && startsWith(pathAt(at, at, file.outline.value?.places ?? []) ?? [], path);
  // While a name is retyped, the last build knows the entry by its old one. Another monster is never taken for it.
  const isSameKind = last.current.from === from || same(last.current.seen?.from, from);
  const before = isSameKind && (isOpen || candidates.length) ? last.current.seen : undefined;
  const isFresh = !before || (last.current.revision !== state?.revision && !state?.failed);
  const seen = (isAlone ? candidates[0] : isFresh ? candidates.find(isHere) : undefined) ?? before;
  last.current = { seen, from, revision: state?.revision };
  return seen;
}
