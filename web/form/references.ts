// The values that name another entry, and so must follow it when it is renamed.
import { itemsOf, listOf, textOf, valueAt } from "../file/paths";
import type { Desk } from "../studio/desk";
import type { Edit, Item, Path, Value } from "../types";
import { builtEntriesOf, namesakes, same } from "./built";

/** The edits that go with a new name. */
export type Followers = (name: string) => Edit[];

const set = (path: Path, value: Value): Edit => ({ op: "set", path, value });
const bare = (name: string) => name.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "");
const isCalled = (asked: string, name: string) => ["", "s", "es"].some((end) => bare(name) + end === bare(asked));

/** Every entry at or below this path. */
function entriesIn(value: Value | undefined, path: Path): [Item, Path][] {
  if (Array.isArray(value)) return value.flatMap((each, at) => entriesIn(each, [...path, at]));
  if (!value || typeof value === "string") return [];
  const inner = Object.entries(value).flatMap(([key, each]) => (key[0] === "$" ? [] : entriesIn(each, [...path, key])));
  return [[value, path], ...inner];
}

/** The creatures that start from the one at this path. */
export function heirsOf(desk: Desk, form: Item, path: Path, old: string): Followers {
  const [list, at, { target, shape }] = [path.slice(0, -1), Number(path.at(-1)), desk.file];
  const [band, built] = [itemsOf(valueAt(form, list)), builtEntriesOf(desk, list)];
  // The encounter looks in the libraries first, and the first creature of a name wins.
  const ahead = [
    ...(target.name === target.file ? (shape.value?.libraryCreatures ?? []) : []),
    ...band.slice(0, at).map((each) => textOf(each.name)),
  ];
  const meansAnother = (name: string) => ahead.some((each) => each && isCalled(name, each));
  if (meansAnother(old) || (target.name === target.file && same(textOf(band[at]?.from), old))) return () => [];
  const follow = (base: Value, name: string) => (isCalled(textOf(base), old) ? name : base);
  const heirs = band.flatMap((each, index) => {
    const bases = each.from ? [textOf(each.from), namesakes(each, built)[0]?.from ?? ""] : [];
    const isAnHeir = bases.some((base) => isCalled(base, old));
    return index === at ? [] : [{ each, isAnHeir, here: [...list, index] }];
  });
  return (typed) => {
    // A fault that names the old one is better than another monster's figures.
    const name = !typed || meansAnother(typed) ? old : typed;
    return heirs.flatMap(({ each, isAnHeir, here }) => {
      const further = listOf(each["from+"]);
      const takesMore = further.some((base) => isCalled(textOf(base), old));
      return [
        ...(isAnHeir ? [set([...here, "from"], name)] : []),
        ...(takesMore
          ? [
              set(
                [...here, "from+"],
                further.map((base) => follow(base, name)),
              ),
            ]
          : []),
      ];
    });
  };
}

/** A creature's riders that add to this action, and its spells that are cast by it. */
export function ridersOf(form: Item, owner: Path, old: string): Followers {
  return (name) =>
    entriesIn(valueAt(form, owner), owner).flatMap(([each, path]) => [
      ...(same(textOf(each.adds_to), old) ? [set([...path, "adds_to"], name || old)] : []),
      ...(same(textOf(each.limit), `by ${old}`) ? [set([...path, "limit"], `by ${name || old}`)] : []),
    ]);
}

/** All that gives this status, with or without an amount, as in `Cursed 2`. */
export function giversOf(form: Item, old: string): Followers {
  const renamed = (applies: string, name: string) =>
    applies.replace(/[^,\s][^,]*?(?=( \d+)?\s*(,|$))/g, (status) => (same(status, old) ? name : status));
  const gives = (each: Item) => listOf(each.applies).some((one) => renamed(textOf(one), "") !== textOf(one));
  const givers = entriesIn(form, []).filter(([each]) => gives(each));
  return (name) =>
    givers.map(([{ applies }, path]) => {
      const all = listOf(applies).map((one) => renamed(textOf(one), name || old));
      return set([...path, "applies"], Array.isArray(applies) ? all : all.join());
    });
}

/** The heroes' actions that are only this card's name, and take their figures from it. */
export function holdersOf(form: Item, old: string): Followers {
  const isJustIt = (each: Item) => Object.keys(each).length === 1 && same(textOf(each.name), old);
  const held = entriesIn(form.party, ["party"]).filter(
    ([each, path]) => String(path.at(-2)).startsWith("actions") && isJustIt(each),
  );
  return (name) => held.map(([, path]) => set([...path, "name"], name || old));
}
