// A list inside an entry. A creature that starts from another keeps that one's list, and writes only its changes.
import { itemsOf, textOf } from "../file/paths";
import { useDesk } from "../studio/desk";
import type { BuiltEntry, Field, Item } from "../types";
import { IconButton } from "../ui/Icon";
import { same } from "./built";
import { gistOf } from "./Entry";
import { List } from "./List";
import { append, type Holder, takeOver, useTies } from "./ties";
import { useLanding } from "./wanted";

export function Inner({ owner: { path, list: outer, item, seen }, list }: { owner: Holder; list: Field }) {
  const [{ file, wanted }, ties] = [useDesk(), useTies()];
  const [more, fewer] = [`${list.key}+`, `${list.key}-`];
  const element = useLanding<HTMLFieldSetElement>([...path, list.key], [...path, more], [...path, fewer]);
  const additions = outer.of.find((each) => each.key === more);
  const inherits = Boolean(additions && (item.from || seen?.from) && !item[list.key]);
  const [added, leftOut] = [itemsOf(item[more]), itemsOf(item[fewer])];
  const parts = (seen?.parts ?? []).filter((each) => each.role === list.key);
  const isIn = (items: Item[], name: string) => items.some((each) => same(textOf(each.name), name));
  const isOwn = (part: BuiltEntry) => isIn([...added, ...leftOut, ...itemsOf(item[list.key])], part.name);
  // A rule set may also give an action, as Illevar does for a weapon. It has the creature's own place.
  const taken = parts.filter((part) => !isOwn(part) && (inherits || String(part.at) === String(seen?.at)));
  const form = file.form.value ?? {};
  function change(part: BuiltEntry) {
    ties.edit(takeOver(form, path, list.key, { ...part.given }));
    wanted.value = [...path, more, added.length, "name"];
  }
  return (
    <fieldset ref={element} class="inner">
      <legend>{list.label}</legend>
      {taken.map((part, at) => (
        <div key={at} class="taken">
          <b>{part.name}</b>
          <span class="quiet">{gistOf({}, part)}</span>
          {inherits && (
            <>
              <IconButton icon="pencil-outline" label={`Change ${part.name}`} onClick={() => change(part)} />
              <IconButton
                icon="close"
                label={`Leave out ${part.name}`}
                onClick={() => ties.edit([append(form, [...path, fewer], { name: part.name })])}
              />
            </>
          )}
        </div>
      ))}
      {leftOut.map(
        (each, at) =>
          !isIn(added, textOf(each.name)) && (
            <div key={textOf(each.name)} class="taken">
              <s>{textOf(each.name)}</s>
              <IconButton
                icon="undo"
                label={`Put back ${each.name}`}
                onClick={() => file.edit([{ op: "remove", path: [...path, fewer, at] }])}
              />
            </div>
          ),
      )}
      {!inherits && <List path={[...path, list.key]} field={list} among={parts} />}
      {additions && (inherits || added.length > 0) && <List path={[...path, more]} field={additions} among={parts} />}
    </fieldset>
  );
}
