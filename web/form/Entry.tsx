// One item of a list: a line that opens into its form.
import { useEffect, useRef, useState } from "preact/hooks";
import { samePath, startsWith, textOf } from "../file/paths";
import { faultsOf, useDesk } from "../studio/desk";
import type { Field, Item, Path, Seen } from "../types";
import { Icon, IconButton, Medallion } from "../ui/Icon";
import { EntryForm } from "./EntryForm";
import { FILE, FromFile } from "./FromFile";
import { seenAs } from "./seen";
import { nounOf } from "./words";

interface Props {
  path: Path;
  field: Field;
  item: Item;
  among: Seen[];
  isLast: boolean;
}

export function Entry({ path, field, item, among, isLast }: Props) {
  const desk = useDesk();
  const { file, wanted } = desk;
  const [isOpen, setOpen] = useState(false);
  const opener = useRef<HTMLButtonElement>(null);
  const [seen, named, at] = [useSeen(item, among, isOpen), textOf(item[FILE]), Number(path.at(-1))];
  useEffect(() => {
    if (!wanted.value || !startsWith(wanted.value, path)) return;
    setOpen(true);
    if (!samePath(wanted.value, path)) return;
    opener.current?.focus();
    wanted.value = null;
  }, [wanted.value]);
  const title = named || titleOf(item, field, seen);
  const severity = faultsOf(desk).find((each) => startsWith(each.path, path))?.fault.severity;
  function change(op: "swap" | "remove", index: number) {
    file.edit([{ op, path: path.with(-1, index) }]);
  }
  const hasPicture = seen || named || field.type === "creatures";
  return (
    <li class={`entry ${isOpen ? "open" : ""} ${severity ?? ""}`}>
      <div class="line">
        <button ref={opener} type="button" class="opener" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {hasPicture && <Medallion look={seen} icon={named ? "game:open-folder" : undefined} />}
          <span>
            <b>{title}</b>
            <span class="quiet">{named ? "From another file" : gistOf(item, seen)}</span>
          </span>
          {severity && <Icon name="alert" />}
          <Icon name="chevron-down" />
        </button>
        {isCounted(field, item) && (
          <Stepper path={[...path, "count"]} count={Number(textOf(item.count)) || 1} of={title} />
        )}
        <IconButton icon="delete-outline" label={`Remove ${title}`} onClick={() => change("remove", at)} />
      </div>
      {named && <FromFile named={named} list={field.key} seen={among} />}
      {isOpen && (
        <div class="body">
          {!named && <EntryForm path={path} field={field} item={item} seen={seen} />}
          <span class="tools">
            <IconButton
              icon="arrow-up"
              label={`Move ${title} up`}
              disabled={!at}
              onClick={() => change("swap", at - 1)}
            />
            <IconButton
              icon="arrow-down"
              label={`Move ${title} down`}
              disabled={isLast}
              onClick={() => change("swap", at)}
            />
          </span>
        </div>
      )}
    </li>
  );
}

/** While a name is retyped, the last build knows the entry by its old one. Another monster is never taken for it. */
function useSeen(item: Item, among: Seen[], isOpen: boolean): Seen | undefined {
  const last = useRef<{ seen?: Seen; from?: Item["from"] }>({});
  const before = isOpen && last.current.from === item.from ? last.current.seen : undefined;
  last.current = { seen: seenAs(item, among) ?? before, from: item.from };
  return last.current.seen;
}

const isCounted = (field: Field, item: Item) => !item[FILE] && (field.key === "npcs" || field.type === "cards");

function titleOf(item: Item, field: Field, seen?: Seen): string {
  const own = textOf(item.name) || seen?.name || textOf(item.from) || textOf(item.effect);
  return own || (item.round ? `Round ${textOf(item.round)}` : `Unnamed ${nounOf(field)}`);
}

export function gistOf(item: Item, seen?: Seen): string {
  const marks = [item.arrives && `round ${textOf(item.arrives)}`, item.ally === "true" && "ally"];
  const rolls = [
    item.to_hit && `+${textOf(item.to_hit).replace("+", "")}`.replace("+-", "−"),
    item.dc && `DC ${textOf(item.dc)}`,
    item.damage,
  ];
  const figures = seen?.figures.length ? seen.figures : rolls;
  return [...figures, ...marks].filter(Boolean).join(" · ") || textOf(item.text);
}

function Stepper({ path, count, of }: { path: Path; count: number; of: string }) {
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
