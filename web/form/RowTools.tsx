// The buttons of a list's row.
import { useLayoutEffect, useRef } from "preact/hooks";
import { itemOf, itemsOf, textOf, valueAt } from "../file/paths";
import { useDesk } from "../studio/desk";
import type { Path } from "../types";
import { IconButton } from "../ui/Icon";
import type { Holder } from "./ties";

export function Stepper({ path, count, of }: { path: Path; count: number; of: string }) {
  const { file } = useDesk();
  const set = (to: number) => file.set(path, to > 1 ? String(to) : null);
  return (
    <span class="stepper">
      <IconButton icon="minus" label={`One ${of} fewer`} disabled={count < 2} onClick={() => set(count - 1)} />
      <output aria-label={`How many of ${of}`}>{count}</output>
      <IconButton icon="plus" label={`One more ${of}`} onClick={() => set(count + 1)} />
    </span>
  );
}

/** Adds the same creatures again, to arrive a round after the last. */
export function WaveButton({ entry: { path, item, seen }, of }: { entry: Holder; of: string }) {
  const { file, wanted } = useDesk();
  function add() {
    const band = itemsOf(valueAt(file.form.value, path.slice(0, -1)));
    const arrives = String(1 + Math.max(1, ...band.map((each) => Number(textOf(each.arrives)) || 0)));
    const [{ $others, ...own }, last] = [item, path.with(-1, band.length)];
    const base = !item.from && seen?.from ? { from: seen.from } : {};
    file.edit([{ op: "insert", path: last, value: { ...base, ...own, ...itemOf($others), arrives } }]);
    wanted.value = [...last, "arrives"];
  }
  return <IconButton icon="clock-plus-outline" label={`Add a later wave of ${of}`} onClick={add} />;
}

export function Mover({ path, of, isLast }: { path: Path; of: string; isLast: boolean }) {
  const [{ file }, at] = [useDesk(), Number(path.at(-1))];
  const [element, moved] = [useRef<HTMLSpanElement>(null), useRef(0)];
  // A row that has moved loses the keyboard, and so does a button that can go no further.
  useLayoutEffect(() => {
    const buttons = [...(element.current?.querySelectorAll<HTMLElement>("button:enabled") ?? [])];
    if (moved.current) buttons.at(moved.current < 0 ? 0 : -1)?.focus();
    moved.current = 0;
  }, [at]);
  function move(step: 1 | -1) {
    moved.current = step;
    file.edit([{ op: "swap", path: path.with(-1, Math.min(at, at + step)) }]);
  }
  return (
    <span ref={element} class="tools">
      <IconButton icon="arrow-up" label={`Move ${of} up`} disabled={!at} onClick={() => move(-1)} />
      <IconButton icon="arrow-down" label={`Move ${of} down`} disabled={isLast} onClick={() => move(1)} />
    </span>
  );
}
