// Follows a fault to its field, which may be in another of the encounter's files.
import { useEffect } from "preact/hooks";
import { itemsOf, textOf } from "../file/paths";
import { FILE } from "../form/FromFile";
import { passOutwards } from "../form/wanted";
import type { Fault, Item } from "../types";
import { type Desk, fieldOf } from "./desk";
import { beside, go, openEncounter } from "./route";
import { tabOf } from "./Tabs";

/** The fault that the next editor to open is to show. */
let carried: Fault | null = null;

function listThatNames(form: Item, home: string, name: string): string | undefined {
  const holders = [form, ...itemsOf(form.fights)];
  const namesIt = (item: Item) => item[FILE] && beside(home, textOf(item[FILE])) === name;
  return ["party", "npcs", "cards", "fights"].find((key) => holders.some((each) => itemsOf(each[key]).some(namesIt)));
}

export function useShowing(desk: Desk, tab: string, setTab: (tab: string) => void) {
  const { file, wanted } = desk;
  const { target } = file;
  function goToItsFile(fault: Fault, name: string) {
    const role = listThatNames(file.form.value ?? {}, target.name, name) ?? "other";
    carried = fault;
    if (name === target.file || role === "fights") openEncounter(name);
    else go({ file: target.file, name, role });
  }
  async function show(fault: Fault) {
    await file.look();
    if (fault.name !== target.name) return goToItsFile(fault, fault.name ?? "");
    const path = fieldOf(fault, file);
    if (!path || tab === "Text" || target.role === "other") return desk.showText(fault.line ?? 1);
    setTab(target.role ? "List" : tabOf(path));
    wanted.value = path;
  }
  useEffect(() => {
    if (carried?.name === target.name) void show(carried);
    carried = null;
    return passOutwards(wanted);
  }, []);
  return show;
}
