import type { Fault, Path, Place } from "../types";

const atOrBefore = ([line, column]: [number, number], [otherLine, otherColumn]: [number, number]) =>
  line < otherLine || (line === otherLine && column <= otherColumn);

/** The path of the innermost value that a fault lies in. */
export function pathOf(fault: Fault, places: Place[]): Path | null {
  const start: [number, number] = [fault.line ?? 0, fault.column ?? 0];
  const end: [number, number] = fault.end_line ? [fault.end_line, fault.end_column ?? 0] : start;
  return pathAt(start, end, places);
}

export function pathAt(start: [number, number], end: [number, number], places: Place[]): Path | null {
  const around = places.filter(([, first, last]) => atOrBefore(first, start) && atOrBefore(end, last));
  return around.reduce<Path | null>((best, [path]) => (best && best.length >= path.length ? best : path), null);
}
