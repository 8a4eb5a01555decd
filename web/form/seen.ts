// Finds what the last build made of an entry of the file.
import { textOf } from "../file/paths";
import type { Kit } from "../kit/kit";
import type { Item, Path, Seen } from "../types";

const same = (one: string | null, other: string) => Boolean(other) && one?.toLowerCase() === other.toLowerCase();

export function fightOf(kit: Kit, path: Path) {
  return kit.state.value?.fights?.[path[0] === "fights" ? Number(path[1]) : 0];
}

export const seenIn = (kit: Kit, path: Path) =>
  (fightOf(kit, path)?.entries ?? []).filter((each) => each.role === path.at(-1));

export function seenAs(item: Item, among: Seen[]): Seen | undefined {
  const [name, base] = [textOf(item.name), textOf(item.from)];
  if (name) return among.find((each) => same(each.name, name));
  const candidates = among.filter((each) => same(each.asked, base) || same(each.from, base));
  return candidates.find((each) => each.name === each.from) ?? candidates[0];
}
