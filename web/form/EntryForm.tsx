// All that one entry can say, laid out from its table of fields.
import { useContext } from "preact/hooks";
import { useDesk } from "../studio/desk";
import type { BuiltEntry, Field, Shape } from "../types";
import { Button } from "../ui/Icon";
import { Fields } from "./Fields";
import { adoption, isForeign } from "./foreign";
import { Inner } from "./Inner";
import { Looks } from "./Looks";
import { type Holder, Holders } from "./ties";
import { isASheet, isList, stemOf } from "./words";

const FEW = 7;
const MANY_STATS = 15;
/** A roll is offered at once only if the system's creatures have the stat that it is made against. */
const AGAINST: Record<string, string> = { to_hit: "ac", dc: "saves", save: "saves" };
const OF_A_CASTER = ["to_hit", "dc"];
const LOOKS = ["icon", "color", "portrait"];
const USUAL: Record<string, string[]> = {
  party: ["name", "class", "level"],
  npcs: ["name", "cr", "arrives", "alias", "hidden"],
  actions: ["name", "to_hit", "damage", "dc", "save", "applies"],
  hazards: ["name", "notice", "dc", "save", "damage"],
  cards: ["name", "kind", "damage"],
  treasure: ["name", "count", "rarity", "attunement", "charges"],
  items: ["name", "count", "rarity", "attunement", "charges"],
  casts: ["name", "level", "dc"],
  spells: ["name", "level", "uses"],
  traits: ["name"],
};

/** A rule set lists its most used stats first. */
function firstKeys(role: string, fields: Field[], ofACreature: string[]): string[] | undefined {
  if (fields.length <= FEW) return undefined;
  const figures = fields.filter((each) => each.declared && !each.score && !["text", "numbers"].includes(each.type));
  const hasMany = fields.filter((each) => each.declared).length > MANY_STATS;
  const stats = [...(hasMany ? figures.slice(0, FEW) : figures), ...fields.filter((each) => each.score)];
  const isUsed = (key: string) => role !== "actions" || !AGAINST[key] || ofACreature.includes(AGAINST[key]);
  const [name = "name", ...usual] = (USUAL[role] ?? []).filter(isUsed);
  const isAMonster = ["npcs", "forms", "companions"].includes(role);
  const keys = stats.map((each) => each.key).filter((key) => !isAMonster || !OF_A_CASTER.includes(key));
  const secrets = ["treasure", "items"].includes(role) ? ["remark", "curse"] : [];
  return isAMonster ? [name, ...keys, ...usual] : [name, ...usual, ...keys, "text", ...secrets];
}

/** A card that turned out to be a spell has no use for an item's fields, nor an item for a spell's. */
function forItsSort(list: Field, seen?: BuiltEntry): Field {
  const [isASpell, isAnItem] = [seen?.values.spell === "true", Boolean(seen?.values.rarity)];
  if (isASpell === isAnItem) return list;
  const other = isASpell ? "item" : "spell";
  return { ...list, of: list.of.map((each) => (each.onlyFor === other ? { ...each, idle: true } : each)) };
}

/** The fields of a list's items that have a plain control, and the keys of those that show at once. */
export function layoutOf(list: Field, shape: Shape | null) {
  const ofACreature = shape?.fields.find((each) => each.key === "npcs")?.of.map((each) => each.key) ?? [];
  const hasLooks = list.of.some((each) => each.key === "icon");
  const plain = list.of.filter((each) => !isList(each) && !(hasLooks && LOOKS.includes(each.key)));
  const used = plain.filter((each) => !each.idle);
  const wished = firstKeys(stemOf(list.key), used, ofACreature) ?? used.map((each) => each.key);
  return { hasLooks, plain, first: wished.filter((key) => used.some((each) => each.key === key)) };
}

export function EntryForm({ entry }: { entry: Holder }) {
  const [{ file }, holders] = [useDesk(), useContext(Holders)];
  const [{ path, list, item, seen }, shape] = [entry, file.shape.value];
  if (isForeign(item) && !shape?.takesAll5e) return <Foreign entry={entry} />;
  if (isASheet(file.target.name) && holders.length && list.key !== "actions") return <NameAlone entry={entry} />;
  const own = forItsSort(list, seen);
  const { hasLooks, plain, first } = layoutOf(own, shape);
  const fitsTheFile = ({ type }: Field) => type !== "record" || !isASheet(file.target.name);
  const lists = own.of.filter(
    (each) => isList(each) && each.key === stemOf(each.key) && (!each.idle || item[each.key]),
  );
  return (
    <Holders.Provider value={[...holders, entry]}>
      <Fields path={path} fields={plain.filter(fitsTheFile)} first={first} inherited={seen?.values}>
        {lists.map((inner) => (
          <Inner key={inner.key} owner={entry} list={inner} />
        ))}
        {hasLooks && <Looks entry={entry} />}
      </Fields>
    </Holders.Provider>
  );
}

function NameAlone({ entry: { path, list } }: { entry: Holder }) {
  return (
    <>
      <Fields path={path} fields={list.of.filter((each) => each.key === "name")} />
      <p class="quiet">{`A spreadsheet holds only the names of ${list.label.toLowerCase()}.`}</p>
    </>
  );
}

/** Its fields would show figures that do not print, and take none that do. */
function Foreign({ entry: { path, list, item } }: { entry: Holder }) {
  const { file } = useDesk();
  const system = file.shape.value?.system.name;
  return (
    <div class="advice foreign">
      <p>{`This stat block was written for Fifth Edition. Those of its figures that mean something else in ${system} do not print.`}</p>
      <Button
        icon="pencil-outline"
        label="Drop those, and type my own"
        onClick={() => file.edit(adoption(path, item, list.of))}
      />
    </div>
  );
}
