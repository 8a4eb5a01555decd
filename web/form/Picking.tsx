// Adds to a list from a finder. What is picked again is counted up, and monsters may be picked as a later wave.
import { useState } from "preact/hooks";
import { itemsOf, textOf, valueAt } from "../file/paths";
import { useDesk } from "../studio/desk";
import type { BuiltEntry, Field, Item, Path } from "../types";
import { countOf, namesakes } from "./built";
import { Difficulty } from "./Difficulty";
import { Finder, type Sought } from "./Finder";

interface Props {
  kind: Sought;
  path: Path;
  field: Field;
  seen: BuiltEntry[];
  onAdd: (entries: Item[]) => void;
  onClose: () => void;
}

export function Picking({ kind, path, field, seen, onAdd, onClose }: Props) {
  const { file } = useDesk();
  const [round, setRound] = useState("");
  const items = itemsOf(valueAt(file.form.value, path));
  const arrives = Number.parseInt(round, 10) > 1 ? String(Number.parseInt(round, 10)) : "";
  const key = kind === "monsters" ? "from" : "name";
  const isPlain = (item: Item) => textOf(item.arrives) === arrives && !item.ally && !(key === "from" && item.name);
  const indexOf = (name: string) =>
    items.findIndex((item) => isPlain(item) && [item[key], namesakes(item, seen)[0]?.[key]].includes(name));
  function picked(name: string) {
    const item = items[indexOf(name)];
    return item ? countOf(item, namesakes(item, seen)[0]) : 0;
  }
  function pick(name: string) {
    if (!picked(name)) onAdd([{ [key]: name, ...(arrives && { arrives }) }]);
    else if (field.of.some((each) => each.key === "count") && field.type !== "spells" && field.key !== "forms")
      file.set([...path, indexOf(name), "count"], String(picked(name) + 1));
  }
  return (
    <Finder kind={kind} countOf={picked} onPick={pick} onClose={onClose}>
      {field.key === "npcs" && (
        <>
          <Difficulty path={path} />
          <label class="check wave">
            They arrive in round
            <input
              inputMode="numeric"
              placeholder="1"
              value={round}
              onInput={(event) => setRound(event.currentTarget.value)}
            />
          </label>
        </>
      )}
    </Finder>
  );
}
