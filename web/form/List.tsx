// A list of the file: its entries, and the ways to add one.
import { useState } from "preact/hooks";
import { idOf } from "../file/identity";
import { itemsOf, textOf, valueAt } from "../file/paths";
import { useDesk } from "../studio/desk";
import type { Field, Item, Path, Seen } from "../types";
import { Button } from "../ui/Icon";
import { useTask } from "../ui/tasks";
import { capital, Problem } from "../ui/Words";
import { dropZone, FileButton, Paste, upload } from "./bringing";
import { Difficulty } from "./Difficulty";
import { Entry } from "./Entry";
import { Finder } from "./Finder";
import { FILE } from "./FromFile";
import { seenAs, seenIn } from "./seen";
import { Unprinted } from "./Unprinted";
import { nounOf } from "./words";

const DECKS: Record<string, string> = { "cards cards": "ability-cards", "party spells": "spell-cards" };

export function List({ path, field, among }: { path: Path; field: Field; among?: Seen[] }) {
  const { file, kit, wanted } = useDesk();
  const [dialog, setDialog] = useState<"find" | "paste" | null>(null);
  const task = useTask();
  const here = file.hold(path);
  const [items, seen, noun] = [itemsOf(valueAt(file.form.value, path)), among ?? seenIn(kit, path), nounOf(field)];
  const takesFiles = field.type === "creatures" || field.type === "cards";
  const searches = searchFor(field);
  const deck = DECKS[`${path[0]} ${field.key}`];

  function add(entries: Item[]) {
    const list = here(); // an upload or a paste takes a while
    const end = itemsOf(valueAt(file.form.value, list)).length;
    file.edit(entries.map((value, at) => ({ op: "insert", path: [...list, end + at], value })));
  }
  function addBlank() {
    const key = field.of.find((each) => each.key === "name" || each.required)?.key ?? field.of[0]?.key ?? "name";
    const required = field.of.filter((each) => each.required || each.key === key);
    add([
      Object.fromEntries(
        required.map((each) => [each.key, each.type === "number" ? "1" : `${capital(noun)} ${items.length + 1}`]),
      ),
    ]);
    wanted.value = [...path, items.length, key];
  }
  const namesake = (name: string) =>
    items.findIndex(
      (item) =>
        !item.arrives &&
        (field.key === "npcs" ? !item.name : true) &&
        [item.from, item.name, seenAs(item, seen)?.name].includes(name),
    );
  const countOf = (name: string) => (namesake(name) < 0 ? 0 : Number(textOf(items[namesake(name)]?.count)) || 1);
  function pick(name: string) {
    if (!countOf(name)) add([field.key === "npcs" ? { from: name } : { name }]);
    else if (field.type !== "spells") file.set([...path, namesake(name), "count"], String(countOf(name) + 1));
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
      {deck && seen.length > 0 && <Unprinted aid={deck} />}
      <div class="buttons">
        {searches && (
          <Button
            icon="magnify"
            label={`Find ${searches}`}
            kind={field.key === "npcs" ? "main" : "plain"}
            onClick={() => setDialog("find")}
          />
        )}
        <Button
          icon="plus"
          label={searches ? `Make your own ${noun}` : `Add ${noun}`}
          kind={field.type === "creatures" && !searches ? "main" : "plain"}
          onClick={addBlank}
        />
        {field.key === "npcs" && (
          <Button icon="content-paste" label="Paste a stat block" kind="plain" onClick={() => setDialog("paste")} />
        )}
        {takesFiles && <FileButton label="Bring a file" onFile={bring} />}
      </div>
      <Problem text={task.problem} />
      {dialog === "find" && searches && (
        <Finder kind={searches} countOf={countOf} onPick={pick} onClose={() => setDialog(null)}>
          {field.key === "npcs" && <Difficulty path={path} />}
        </Finder>
      )}
      {dialog === "paste" && <Paste onEntries={add} onClose={() => setDialog(null)} />}
    </div>
  );

  function searchFor({ key, type }: Field): "monsters" | "spells" | null {
    const fieldsOfACreature = file.shape.value?.fields.find((each) => each.key === "npcs")?.of ?? [];
    const casts = fieldsOfACreature.some((each) => each.type === "spells") || file.form.value?.spellbook;
    if (key === "npcs") return file.shape.value?.takesMonsters || file.form.value?.bestiary ? "monsters" : null;
    return (type === "spells" || type === "cards") && casts ? "spells" : null;
  }
}
