// Brings one field into view: whatever holds it opens, and it takes the keyboard.
import { effect, type Signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { samePath, startsWith } from "../file/paths";
import { useDesk } from "../studio/desk";
import type { Path } from "../types";

const TIME_TO_OPEN = 200;

/** The element for these paths. Its first control takes the keyboard when one of them is wanted. */
export function useLanding<Kind extends HTMLElement>(...paths: Path[]) {
  const { wanted } = useDesk();
  const element = useRef<Kind>(null);
  const isWanted = paths.some((path) => wanted.value && samePath(wanted.value, path));
  useLayoutEffect(() => {
    if (!isWanted) return;
    const control = element.current?.querySelector<HTMLElement>("input, select, textarea, button:enabled");
    control?.focus();
    if (control instanceof HTMLInputElement) control.select();
    control?.scrollIntoView({ block: "center" });
    wanted.value = null;
  });
  return element;
}

/** Calls `open` when what is wanted lies at this path, or inside it. */
export function useOpening(path: Path, open: () => void): void {
  const wanted = useDesk().wanted.value;
  useLayoutEffect(() => {
    if (wanted && startsWith(wanted, path)) open();
  }, [wanted]);
}

/** A place with no control of its own passes its turn to what holds it. */
export const passOutwards = (wanted: Signal<Path | null>) =>
  effect(() => {
    const path = wanted.value;
    if (!path) return;
    const timer = setTimeout(() => {
      wanted.value = path.length > 1 ? path.slice(0, -1) : null;
    }, TIME_TO_OPEN);
    return () => clearTimeout(timer);
  });
