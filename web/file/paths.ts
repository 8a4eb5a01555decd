// Values by their path in a form, and edits as the form shows them before the server has answered.
import type { Edit, Item, Path, Value } from "../types";

type Maybe = Value | undefined;

export const isItem = (value: Maybe): value is Item =>
  typeof value === "object" && value !== null && !Array.isArray(value);
export const itemOf = (value: Maybe): Item => (isItem(value) ? value : {});
export const listOf = (value: Maybe): Value[] => (Array.isArray(value) ? value : value ? [value] : []);
export const itemsOf = (value: Maybe): Item[] => listOf(value).map(itemOf);
export const textOf = (value: Maybe): string => (typeof value === "string" ? value : "");
export const isEmpty = (value: Maybe) => !value || (typeof value === "object" && !Object.keys(value).length);
export const startsWith = (path: Path, start: Path) => start.every((step, at) => path[at] === step);
export const samePath = (one: Path, other: Path) => one.length === other.length && startsWith(one, other);

export function valueAt(value: Maybe, path: Path): Maybe {
  return path.reduce<Maybe>(
    (inner, step) => (typeof step === "number" ? listOf(inner)[step] : itemOf(inner)[step]),
    value,
  );
}

export function withEdit(form: Item, edit: Edit): Item {
  if (edit.op !== "nest") return itemOf(changed(form, edit.path, edit));
  const pairs = Object.entries(form);
  const moved = Object.fromEntries(pairs.filter(([key]) => edit.keys.includes(key)));
  return { ...Object.fromEntries(pairs.filter(([key]) => !(key in moved))), fights: [{ ...edit.value, ...moved }] };
}

function changed(value: Maybe, [step = "", ...rest]: Path, edit: Edit): Value {
  if (typeof step === "number") {
    const list = [...listOf(value)];
    if (rest.length) list[step] = changed(list[step], rest, edit);
    else if (edit.op === "insert") list.splice(step, 0, edit.value);
    else if (edit.op === "swap") list.splice(step, 2, ...list.slice(step, step + 2).reverse());
    else list.splice(step, 1);
    return list;
  }
  const item = { ...itemOf(value) };
  item[step] = rest.length ? changed(item[step], rest, edit) : edit.op === "set" ? edit.value : null;
  if (isEmpty(item[step])) delete item[step];
  return item;
}
