// All that one entry can say, laid out from its table of fields.
import { itemsOf, textOf } from "../file/paths";
import { useDesk } from "../studio/desk";
import type { Field, Item, Path, Seen } from "../types";
import { IconButton } from "../ui/Icon";
import { gistOf } from "./Entry";
import { Fields } from "./Fields";
import { List } from "./List";
import { Looks } from "./Looks";
import { isList, labelOf, stemOf } from "./words";

const FEW = 7;
const MANY_STATS = 15;
/** A roll is offered at once only if the system's creatures have the stat that it is made against. */
const AGAINST: Record<string, string> = { to_hit: "ac", dc: "saves", save: "saves" };
const LOOKS = ["icon", "color", "portrait"];
const USUAL: Record<string, string[]> = {
  party: ["name", "class", "level"],
  npcs: ["name", "cr", "arrives", "alias"],
  actions: ["name", "to_hit", "damage", "dc", "save", "applies"],
  hazards: ["name", "notice", "dc", "save", "damage"],
  cards: ["name", "kind", "damage"],
  treasure: ["name", "count"],
  spells: ["name", "level", "uses"],
  traits: ["name"],
};

/** A rule set lists its most used stats first, and gives each a label. */
function firstKeys(role: string, fields: Field[], ofACreature: string[]): string[] | undefined {
  if (fields.length <= FEW) return undefined;
  const figures = fields.filter(
    (each) => each.label && !each.score && !["text", "numbers"].includes(each.type) && each.key !== "legendary",
  );
  const hasMany = fields.filter((each) => each.label).length > MANY_STATS;
  const stats = [...(hasMany ? figures.slice(0, FEW) : figures), ...fields.filter((each) => each.score)];
  const isUsed = (key: string) => role !== "actions" || !AGAINST[key] || ofACreature.includes(AGAINST[key]);
  const [name = "name", ...usual] = (USUAL[role] ?? []).filter(isUsed);
  const keys = stats.map((each) => each.key);
  return role === "npcs" ? [name, ...keys, ...usual] : [name, ...usual, ...keys, "text"];
}

interface Props {
  path: Path;
  field: Field;
  item: Item;
  seen?: Seen;
}

export function EntryForm({ path, field, item, seen }: Props) {
  const creature = useDesk().file.shape.value?.fields.find((each) => each.key === "npcs");
  const [role, ofACreature] = [stemOf(field.key), creature?.of.map((each) => each.key) ?? []];
  const hasLooks = field.of.some((each) => each.key === "icon");
  const plain = field.of.filter((each) => !isList(each) && !(hasLooks && LOOKS.includes(each.key)));
  const lists = field.of.filter((each) => isList(each) && each.key === stemOf(each.key));
  const inherited = seen?.from ? { ...seen.values, name: seen.name } : undefined;
  return (
    <Fields path={path} fields={plain} first={firstKeys(role, plain, ofACreature)} inherited={inherited}>
      {hasLooks && (
        <Looks path={path} item={item} seen={seen} takesPortrait={field.of.some((each) => each.key === "portrait")} />
      )}
      {lists.map((list) => (
        <Inner key={list.key} path={path} list={list} fields={field.of} item={item} seen={seen} />
      ))}
    </Fields>
  );
}

/** A creature that starts from another keeps that one's list, and writes only its changes. */
function Inner({ path, list, fields, item, seen }: Omit<Props, "field"> & { list: Field; fields: Field[] }) {
  const { file, wanted } = useDesk();
  const [more, fewer] = [`${list.key}+`, `${list.key}-`];
  const additions = fields.find((each) => each.key === more);
  const inherits = Boolean(additions && item.from && !item[list.key]);
  const [added, leftOut] = [itemsOf(item[more]), itemsOf(item[fewer])];
  const all: Item[] =
    list.type === "spells" ? (seen?.spells ?? []).map(({ name }) => ({ name })) : itemsOf(seen?.values[list.key]);
  const taken = inherits ? all.filter((each) => ![...added, ...leftOut].some(({ name }) => name === each.name)) : [];
  function change(value: Item) {
    file.edit([{ op: "insert", path: [...path, more, added.length], value }]);
    wanted.value = [...path, more, added.length, "name"];
  }
  return (
    <fieldset class="inner">
      <legend>{labelOf(list)}</legend>
      {taken.map((each) => (
        <div key={textOf(each.name)} class="taken">
          <b>{textOf(each.name)}</b>
          <span class="quiet">{gistOf(each)}</span>
          <IconButton icon="pencil-outline" label={`Change ${each.name}`} onClick={() => change(each)} />
          <IconButton
            icon="close"
            label={`Leave out ${each.name}`}
            onClick={() =>
              file.edit([{ op: "insert", path: [...path, fewer, leftOut.length], value: { name: each.name } }])
            }
          />
        </div>
      ))}
      {leftOut.map((each, at) => (
        <div key={textOf(each.name)} class="taken">
          <s>{textOf(each.name)}</s>
          <IconButton
            icon="undo"
            label={`Put back ${each.name}`}
            onClick={() => file.edit([{ op: "remove", path: [...path, fewer, at] }])}
          />
        </div>
      ))}
      {!inherits && <List path={[...path, list.key]} field={list} among={seen?.spells ?? []} />}
      {additions && (inherits || added.length > 0) && (
        <List path={[...path, more]} field={additions} among={seen?.spells ?? []} />
      )}
    </fieldset>
  );
}
