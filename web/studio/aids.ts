import { itemsOf, textOf } from "../file/paths";
import type { Item } from "../types";
import { useDesk } from "./desk";

const plain = (name: string) => name.toLowerCase().replace(/[_ ]/g, "-");

/** A file that lists no aids gets its system's. They are written out as soon as one of them is changed. */
export function useAids() {
  const { file, kit } = useDesk();
  const written = itemsOf(file.form.value?.aids);
  const listed: Item[] = written.length ? written : (kit.state.value?.aids ?? []).map(({ name }) => ({ name }));
  const placeOf = (name: string) => listed.findIndex((each) => plain(textOf(each.name)) === name);
  function toggle(name: string) {
    const at = placeOf(name);
    if (!written.length) file.set(["aids"], at < 0 ? [...listed, { name }] : listed.toSpliced(at, 1));
    else if (at < 0) file.edit([{ op: "insert", path: ["aids", listed.length], value: { name } }]);
    else file.edit([{ op: "remove", path: ["aids", at] }]);
  }
  return { count: listed.length, placeOf, toggle, writeOut: () => written.length || file.set(["aids"], listed) };
}
