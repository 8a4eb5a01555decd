import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { idOf } from "../file/identity";
import { isEmpty, itemsOf, textOf } from "../file/paths";
import { Others } from "../form/Fields";
import { FILE, FromFile } from "../form/FromFile";
import { NewEntry } from "../form/NewEntry";
import type { Edit, Field, Item } from "../types";
import { Button, IconButton } from "../ui/Icon";
import { useDesk } from "./desk";
import { KEYS_OF, Sections } from "./Sections";

const ORDER = ["title", "npcs", "map", "notes", "hazards", "treasure", "events"];
const SHARED = -1;

function keysOfAFight(fields: Field[]): string[] {
  const elsewhere = [...Object.values(KEYS_OF).flat(), ...ORDER, "fights", "options", "rounds"];
  return [...ORDER, ...fields.map((field) => field.key).filter((key) => !elsewhere.includes(key)), "rounds", "options"];
}

export function FightTab() {
  const { file, kit, wanted } = useDesk();
  const [form, fields] = [file.form.value ?? {}, file.shape.value?.fields ?? []];
  const [fights, keys] = [itemsOf(form.fights), keysOfAFight(fields)];
  const [isAdding, setAdding] = useState(false);
  const choice = (index: number) => ({ index, id: idOf(fights[index]) });
  const [chosen, choose] = useState(choice(kit.fight.peek() ?? 0));
  const setChosen = (index: number) => choose(choice(index));
  // The chosen fight stays chosen when others come, go or move.
  const found = fights.findIndex((fight) => idOf(fight) === chosen.id);
  const at = found < 0 ? Math.min(chosen.index, fights.length - 1) : found;
  const path = at === SHARED ? [] : ["fights", at];
  useLayoutEffect(() => {
    if (wanted.value) setChosen(wanted.value[0] === "fights" ? Number(wanted.value[1] ?? 0) : SHARED);
  }, [wanted.value]);
  useEffect(() => {
    if (at !== SHARED) kit.fight.value = at;
  }, [at]);

  /** The file's one fight becomes the first, under the title that it has. */
  function add(fight: Item) {
    const own = keys.filter((key) => !["title", "options"].includes(key));
    const first: Edit = { op: "nest", path: [], keys: own, value: form.title ? { title: form.title } : {} };
    const index = Math.max(fights.length, 1);
    file.edit([...(fights.length ? [] : [first]), { op: "insert", path: ["fights", index], value: fight }]);
    wanted.value = ["fights", index, "npcs"];
  }
  function move(to: number) {
    file.edit([{ op: "swap", path: ["fights", Math.min(at, to)] }]);
    setChosen(at);
  }
  // A fight may also have keys that are usually the evening's.
  const further = Object.keys(fights[at] ?? {}).filter((key) => !keys.includes(key) && !isEmpty(fights[at]?.[key]));
  const elsewhere = textOf(fights[at]?.[FILE]);
  return (
    <>
      <div class="chips">
        {fights.map((fight, index) => (
          <button key={idOf(fight)} type="button" aria-pressed={index === at} onClick={() => setChosen(index)}>
            {textOf(fight.title) || textOf(fight[FILE]) || `Fight ${index + 1}`}
          </button>
        ))}
        {fights.length > 0 && (
          <button type="button" aria-pressed={at === SHARED} onClick={() => setChosen(SHARED)}>
            The whole evening
          </button>
        )}
        <Button icon="plus" label="Add a fight" kind="plain" onClick={() => setAdding(true)} />
        {at !== SHARED && (
          <span class="tools">
            <IconButton icon="arrow-left" label="Play this fight earlier" disabled={!at} onClick={() => move(at - 1)} />
            <IconButton
              icon="arrow-right"
              label="Play this fight later"
              disabled={at === fights.length - 1}
              onClick={() => move(at + 1)}
            />
            <IconButton
              icon="delete-outline"
              label="Remove this fight"
              onClick={() => file.edit([{ op: "remove", path }])}
            />
          </span>
        )}
      </div>
      {isAdding && (
        <NewEntry
          noun="fight"
          asked={fields
            .filter((field) => field.key === "title")
            .map((field) => ({ ...field, label: "The new fight's title" }))}
          onAdd={add}
          onClose={() => setAdding(false)}
        />
      )}
      {at === SHARED && fights.length > 0 && <p class="quiet">What you add here is in every fight.</p>}
      {elsewhere ? (
        <FromFile named={elsewhere} list="fights" seen={[]} />
      ) : (
        <Sections key={idOf(fights[at])} path={path} fields={fields} keys={[...keys, ...further]} />
      )}
      <Others path={path} />
    </>
  );
}
