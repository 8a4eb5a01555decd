// An entry that is not in the file yet. It asks for what it cannot do without, and only what is typed is written.
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Field, Item } from "../types";
import { Button, IconButton } from "../ui/Icon";
import { exampleOf, labelOf } from "./words";

interface Props {
  noun: string;
  asked: Field[];
  /** Names that the game knows, for the last field that is asked for, each with a figure to show beside it. */
  offered?: { name: string; figure?: string }[];
  /** `goesOn` is false if the user has turned to something else, or picked an entry that is whole. */
  onAdd: (item: Item, goesOn: boolean) => void;
  onClose: () => void;
}

export function NewEntry({ noun, asked, offered = [], onAdd, onClose }: Props) {
  const [typed, setTyped] = useState<Record<string, string>>({});
  const [element, isDone, id] = [useRef<HTMLFormElement>(null), useRef(false), useId()];
  useLayoutEffect(() => element.current?.querySelector("input")?.focus(), []);
  const last = asked.at(-1)?.key ?? "name";
  function finish(values: Record<string, string>, goesOn: boolean): boolean {
    const given = Object.entries(values).flatMap(([key, text]) => (text.trim() ? [[key, text.trim()]] : []));
    if (isDone.current || !given.length) return false;
    close();
    onAdd(Object.fromEntries(given), goesOn);
    return true;
  }
  function close() {
    isDone.current = true;
    onClose();
  }
  function pressed(event: KeyboardEvent, key: string) {
    if (event.key === "Escape") close();
    if (event.key === "Tab" && !event.shiftKey && key === last && finish(typed, true)) event.preventDefault();
  }
  const keepsTheKeyboard = (event: MouseEvent) => event.target instanceof HTMLInputElement || event.preventDefault();
  const matching = offered.filter(({ name }) => name.toLowerCase().includes((typed[last] ?? "").trim().toLowerCase()));
  return (
    <form
      ref={element}
      class="entry new"
      aria-label={`New ${noun}`}
      onSubmit={(event) => {
        event.preventDefault();
        finish(typed, true);
      }}
      onMouseDown={keepsTheKeyboard}
      onFocusOut={({ currentTarget, relatedTarget }) =>
        document.hasFocus() && !currentTarget.contains(relatedTarget as Node) && finish(typed, false)
      }
    >
      {asked.map((field) => (
        <div key={field.key} class={`field ${field.type === "number" ? "short" : ""}`}>
          <label for={`${id}-${field.key}`}>{labelOf(field)}</label>
          <input
            id={`${id}-${field.key}`}
            value={typed[field.key] ?? ""}
            placeholder={exampleOf(field)}
            autocomplete="off"
            onInput={(event) => setTyped({ ...typed, [field.key]: event.currentTarget.value })}
            onKeyDown={(event) => pressed(event, field.key)}
          />
        </div>
      ))}
      <button type="submit" class="button main">
        Add
      </button>
      <IconButton icon="close" label={`Add no ${noun}`} onClick={close} />
      {matching.length > 0 && (
        <div class="chips">
          {matching.map(({ name, figure }) => (
            <Button
              key={name}
              icon="plus"
              kind="chip"
              label={figure ? `${name} ${figure}` : name}
              onClick={() => finish({ ...typed, [last]: name }, !figure)}
            />
          ))}
        </div>
      )}
    </form>
  );
}
