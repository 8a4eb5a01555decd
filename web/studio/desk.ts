// What every part of the editor works on.
import type { Signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { pathOf } from "../file/faults";
import type { OpenFile } from "../file/open";
import type { Kit } from "../kit/kit";
import type { Fault, Path } from "../types";

export interface Desk {
  file: OpenFile;
  kit: Kit;
  /** The field that is to be brought into view. Whatever holds it opens, and it takes the keyboard. */
  wanted: Signal<Path | null>;
  showText: (line?: number) => void;
}

export const DeskContext = createContext<Desk>(null as never);
export const useDesk = () => useContext(DeskContext);

/** The faults of the file being edited, each with the path of the value that it is about. */
export function faultsOf({ file, kit }: Desk): { fault: Fault; path: Path }[] {
  const places = file.outline.value?.places ?? [];
  return (kit.state.value?.diagnostics ?? []).flatMap((fault) => {
    const path = fault.name === file.target.name && fault.severity !== "note" && pathOf(fault, places);
    return path ? [{ fault, path }] : [];
  });
}
