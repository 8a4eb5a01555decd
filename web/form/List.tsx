// A list of the file: its entries, and the ways to add one.
import { useState } from "preact/hooks";
import { idOf } from "../file/identity";
import { itemsOf, valueAt } from "../file/paths";
import { useDesk } from "../studio/desk";
import type { BuiltEntry, Field, Item, Path } from "../types";
import { Button } from "../ui/Icon";
import { useTask } from "../ui/tasks";
import { Problem } from "../ui/Words";
import { builtEntriesOf } from "./built";
import { offeredFor } from "./Control";
import { Difficulty } from "./Difficulty";
import { Entry } from "./Entry";
import { layoutOf } from "./EntryForm";
import type { Sought } from "./Finder";
import { FILE } from "./FromFile";
import { NewEntry } from "./NewEntry";
import { Picking } from "./Picking";
import { useTies } from "./ties";
import { Unprinted } from "./Unprinted";
import { dropZone, FileButton, Paste, upload } from "./uploads";
import { isASheet, isLoot, isRetinue, nounOf } from "./words";

const DECKS: Record<string, string> = { "cards cards": "ability-cards", "party spells": "spell-cards" };

/** What a new item is asked for: its name, or else all that it cannot do without. */
function neededFirst(fields: Field[]): Field[] {
  const required = fields.filter((each) => each.required);
  const name = required.filter((each) => each.key === "name");
  return [name, required].find((some) => some.length) ?? fields.slice(0, 1);
}

export function List({ path, field, among }: { path: Path; field: Field; among?: BuiltEntry[] }) {
  const [desk, ties] = [useDesk(), useTies()];
  const { file, wanted } = desk;
  const [isAdding, setAdding] = useState(false);
  const [dialog, setDialog] = useState<Sought | "paste" | null>(null);
  const task = useTask();
  const here = file.hold(path);
  const [items, seen, noun] = [
    itemsOf(valueAt(file.form.value, path)),
    among ?? builtEntriesOf(desk, path),
    nounOf(field),
  ];
  const inASheet = isASheet(file.target.name);
  const takesFiles = !inASheet && !isRetinue(field) && ["creatures", "cards"].includes(field.type);
  const searches = searchesFor(field);
  const asked = neededFirst(field.of);
  const deck = DECKS[`${path[0]} ${field.key}`];

  function add(entries: Item[]) {
    const list = here(); // an upload or a paste takes a while
    const end = itemsOf(valueAt(file.form.value, list)).length;
    ties.edit(entries.map((value, at) => ({ op: "insert", path: [...list, end + at], value })));
  }
  function addTyped(item: Item, goesOn: boolean) {
    add([item]);
    const next = layoutOf(field, file.shape.value).first.find((key) => !item[key]);
    if (goesOn) wanted.value = [...path, items.length, ...(next ? [next] : [])];
  }
  const bring = (dropped: File) => task.run(async () => add([{ [FILE]: await upload(file, dropped, field.key) }]));

  return (
    <div class="list" {...(takesFiles && dropZone(bring))}>
      {field.key === "npcs" && <Difficulty path={path} />}
      <ul>
        {items.map((item, at) => (
          <Entry
            key={idOf(item)}
            path={[...path, at]}
            field={field}
            item={item}
            among={seen}
            isLast={at === items.length - 1}
          />
        ))}
      </ul>
      {isAdding && (
        <NewEntry noun={noun} asked={asked} offered={offered()} onAdd={addTyped} onClose={() => setAdding(false)} />
      )}
      {deck && seen.length > 0 && <Unprinted aid={deck} />}
      <div class="buttons">
        {searches.map((sought) => (
          <Button
            key={sought}
            icon="magnify"
            label={`Find ${sought}`}
            kind={field.key === "npcs" ? "main" : "plain"}
            onClick={() => setDialog(sought)}
          />
        ))}
        <Button
          icon="plus"
          label={searches.length && !isLoot(field) ? `Make your own ${noun}` : `Add ${noun}`}
          kind={field.type === "creatures" && !isRetinue(field) && !searches.length ? "main" : "plain"}
          onClick={() => setAdding(true)}
        />
        {field.key === "npcs" && !inASheet && (
          <Button icon="content-paste" label="Paste a stat block" kind="plain" onClick={() => setDialog("paste")} />
        )}
        {takesFiles && <FileButton label="Bring a file" onFile={bring} />}
      </div>
      <Problem text={task.problem} />
      {dialog && dialog !== "paste" && (
        <Picking kind={dialog} path={path} field={field} seen={seen} onAdd={add} onClose={() => setDialog(null)} />
      )}
      {dialog === "paste" && <Paste onEntries={add} onClose={() => setDialog(null)} />}
    </div>
  );

  function offered() {
    const last = asked.at(-1);
    const figureOf = (name: string) =>
      field.of.flatMap((each) => {
        const value = each.required && each !== last && field.known?.find((known) => known.name === name)?.[each.key];
        return value ? `(${value})` : [];
      })[0];
    return last ? offeredFor(desk, path, last, field).map((name) => ({ name, figure: figureOf(name) })) : [];
  }

  function searchesFor({ key, type }: Field): Sought[] {
    const [shape, form] = [file.shape.value, file.form.value];
    const fieldsOfACreature = shape?.fields.find((each) => each.key === "npcs")?.of ?? [];
    const casts = fieldsOfACreature.some((each) => each.type === "spells") || form?.spellbook;
    const offered: [Sought, unknown][] = [
      ["monsters", (key === "npcs" || isRetinue(field)) && (shape?.takesMonsters || form?.bestiary)],
      ["spells", casts && ["spells", "cards"].includes(type)],
      ["items", (isLoot(field) || (casts && type === "cards")) && (shape?.hasLibraryCards || form?.spellbook)],
      ["cards", !(casts && type === "cards") && takesCards(field) && shape?.hasLibraryCards],
    ];
    return offered.filter(([, isOffered]) => isOffered).map(([sought]) => sought);
  }

  function takesCards({ key, type }: Field) {
    const ofAHero = path[0] === "party" || file.target.role === "party";
    return type === "cards" || (key === "actions" && ofAHero && file.shape.value?.actionsAreCards);
  }
}
