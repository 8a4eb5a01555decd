// One item of a list: a line that opens into its form.
import { useState } from "preact/hooks";
import { startsWith, textOf } from "../file/paths";
import { faultsOf, useDesk } from "../studio/desk";
import { panelsAfterRenaming } from "../studio/screen";
import type { BuiltEntry, Field, Item, Path } from "../types";
import { Icon, IconButton, Medallion } from "../ui/Icon";
import { Problem } from "../ui/Words";
import { countOf, useBuilt } from "./built";
import { EntryForm } from "./EntryForm";
import { FILE, FromFile } from "./FromFile";
import { takesPortrait, usePicture } from "./Looks";
import { Mover, Stepper, WaveButton } from "./RowTools";
import { dropZone } from "./uploads";
import { useLanding, useOpening } from "./wanted";
import { nounOf } from "./words";

interface Props {
  path: Path;
  field: Field;
  item: Item;
  among: BuiltEntry[];
  isLast: boolean;
}

export function Entry({ path, field, item, among, isLast }: Props) {
  const desk = useDesk();
  const { file } = desk;
  const [isOpen, setOpen] = useState(false);
  const element = useLanding<HTMLLIElement>(path);
  useOpening(path, () => setOpen(true));
  const [seen, named] = [useBuilt(path, item, among, isOpen), textOf(item[FILE])];
  const entry = { path, list: field, item, seen };
  const picture = usePicture(entry);
  const title = named || titleOf(item, field, seen);
  const severity = faultsOf(desk).find((each) => startsWith(each.path, path))?.fault.severity;
  function remove() {
    const panels = field.key === "tables" ? panelsAfterRenaming(file.form.value ?? {}, title, "") : [];
    file.edit([{ op: "remove", path }, ...panels]);
  }
  const hasPicture = seen?.color || named || field.type === "creatures";
  return (
    <li
      ref={element}
      class={`entry ${isOpen ? "open" : ""} ${severity ?? ""}`}
      {...(!named && takesPortrait(field) && dropZone(picture.bring, "image/"))}
    >
      <div class="line">
        <button type="button" class="opener" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {hasPicture && <Medallion look={seen} icon={named ? "game:open-folder" : undefined} />}
          <span>
            <b>{title}</b>
            <span class="quiet">{named ? "From another file" : gistOf(item, seen)}</span>
          </span>
          {severity && <Icon name="alert" />}
          <Icon name="chevron-down" />
        </button>
        {isCounted(field, item) && <Stepper path={[...path, "count"]} count={countOf(item, seen)} of={title} />}
        {field.key === "npcs" && !named && <WaveButton entry={entry} of={title} />}
        <IconButton icon="delete-outline" label={`Remove ${title}`} onClick={remove} />
      </div>
      <Problem text={picture.problem} />
      {named && <FromFile named={named} list={field.key} seen={among} />}
      {isOpen && (
        <div class="body">
          {!named && <EntryForm entry={entry} />}
          <Mover path={path} of={title} isLast={isLast} />
        </div>
      )}
    </li>
  );
}

const isCounted = (field: Field, item: Item) =>
  !item[FILE] && (["npcs", "companions"].includes(field.key) || field.type === "cards");

function titleOf(item: Item, field: Field, seen?: BuiltEntry): string {
  const own = textOf(item.name) || seen?.name || textOf(item.from) || textOf(item.effect);
  return own || (item.round ? `Round ${textOf(item.round)}` : `Unnamed ${nounOf(field)}`);
}

const signed = (number: string) => `+${number.replace("+", "")}`.replace("+-", "−");

export function gistOf(item: Item, seen?: BuiltEntry): string {
  const of = (key: string) => textOf(item[key]) || seen?.values[key] || "";
  const marks = [
    of("arrives") && `from round ${of("arrives")}`,
    of("ally") === "true" && "ally",
    of("hidden") === "true" && "hidden",
  ];
  const rolls = [
    of("to_hit") && signed(of("to_hit")),
    of("dc") && `DC ${of("dc")}`,
    of("damage"),
    of("initiative") && `initiative ${signed(of("initiative"))}`,
    of("rounds") && `${of("rounds")} rounds`,
  ];
  const figures = seen?.figures.length ? seen.figures : rolls;
  return [...figures, ...marks].filter(Boolean).join(" · ") || of("text");
}
