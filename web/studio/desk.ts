// What every part of the editor works on.
import type { Signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { pathOf } from "../file/faults";
import type { OpenFile } from "../file/open";
import { isItem, textOf, valueAt } from "../file/paths";
import type { Kit } from "../kit/kit";
import type { Fault, Field, Path } from "../types";

export interface Desk {
  file: OpenFile;
  kit: Kit;
  /** The field that is to be brought into view. Whatever holds it opens, and it takes the keyboard. */
  wanted: Signal<Path | null>;
  showText: (line?: number) => void;
}

export const DeskContext = createContext<Desk>(null as never);
export const useDesk = () => useContext(DeskContext);

/** A fault that lies on a whole entry may name one of its fields, such as one that is missing, or that field's value. */
export function fieldOf(fault: Fault, file: OpenFile): Path | null {
  const path = pathOf(fault, file.outline.value?.places ?? []);
  const item = path && valueAt(file.form.value, path);
  if (!path || !isItem(item)) return path;
  const named = [...`${fault.message} ${fault.hint}`.matchAll(/`([^`:]*)[^`]*`/g)].map((found) => found[1]);
  const fields = path.reduce<Field[]>(
    (outer, step) => (typeof step === "number" ? outer : (outer.find((each) => each.key === step)?.of ?? [])),
    file.shape.value?.fields ?? [],
  );
  const isNamed = ({ key }: Field) => named.includes(key) && !item[key];
  const field = fields.find(isNamed) ?? fields.find(({ key }) => item[key] && named.includes(textOf(item[key])));
  return field ? [...path, field.key] : path;
}

/** The faults of the file being edited, each with the path of the value that it is about. */
export function faultsOf({ file, kit }: Desk): { fault: Fault; path: Path }[] {
  return (kit.state.value?.diagnostics ?? []).flatMap((fault) => {
    const path = fault.name === file.target.name && fault.severity !== "note" && fieldOf(fault, file);
    return path ? [{ fault, path }] : [];
  });
}
