// One value of the file, with its label, its fault, and the control that suits its type.
import { useContext, useId } from "preact/hooks";
import { sentence } from "../api";
import { samePath, textOf, valueAt } from "../file/paths";
import { SWITCHES } from "../kit/switches";
import { type Desk, faultsOf, useDesk } from "../studio/desk";
import type { Fault, Field, Path } from "../types";
import { Words } from "../ui/Words";
import { fightOf } from "./built";
import { Choice, Flag, Typed } from "./Inputs";
import { Holders } from "./ties";
import { useLanding } from "./wanted";
import { labelOf } from "./words";

interface Props {
  path: Path;
  field: Field;
  inherited?: string;
  explained?: boolean;
  words?: Record<string, string>;
}

const SHORT = ["number", "level", "recharge"];
const LONG = ["prose", "rows", "path", "numbers"];
const LONGEST_SHORT_LABEL = 11;

function widthOf(field: Field): string {
  const { key, type } = field;
  if (type === "flag") return "flag";
  if (SHORT.includes(type) || key === "cr") return labelOf(field).length > LONGEST_SHORT_LABEL ? "medium" : "short";
  if (type === "dice" || type === "length" || type === "margin") return "medium";
  return LONG.includes(type) || key === "title" ? "long" : "";
}

function wordsFor(desk: Desk, path: Path, field: Field): Record<string, string> | undefined {
  if (path[0] === "print") return SWITCHES[field.key]?.choices;
  return field.key === "phase" && !field.declared ? fightOf(desk, path)?.phases : undefined;
}

/** The names that the game knows for this field of an item of this list. */
export function offeredFor(desk: Desk, path: Path, field: Field, list?: Field): string[] {
  if (field.key === "name" && list?.known?.length) return list.known.map((each) => each.name ?? "");
  if (field.key === "zone" || (field.key === "effect" && list?.key === "zones"))
    return fightOf(desk, path)?.zones ?? [];
  if (field.key === "applies" || (field.key === "name" && list?.type === "statuses"))
    return (fightOf(desk, path)?.entries ?? []).flatMap((each) => (each.role === "statuses" ? each.name : []));
  return field.type === "numbers" ? [] : field.choices;
}

function advice(fault: Fault, { label }: Field): string {
  const { message, hint } = fault.plain ?? fault;
  return [message.replace(`${label}: `, ""), hint].flatMap((part) => (part ? [sentence(part)] : [])).join(" ");
}

export function Control({ path, field, inherited, explained, ...props }: Props) {
  const [desk, holder] = [useDesk(), useContext(Holders).at(-1)];
  const [element, id] = [useLanding<HTMLDivElement>(path), useId()];
  const fault = faultsOf(desk).find((each) => samePath(each.path, path))?.fault;
  const words = props.words ?? wordsFor(desk, path, field);
  const Input =
    field.type === "flag" ? Flag : words || (field.type === "choice" && !field.open && !field.many) ? Choice : Typed;
  const note = fault ? advice(fault, field) : explained && field.about;
  // Over an inherited figure, `+2` may mean two more.
  const given = textOf(valueAt(desk.file.form.value, path)).trim();
  const isASum = holder?.seen?.from && /^[+-]\d+$/.test(given) && inherited && Number(inherited) !== Number(given);
  return (
    <div
      ref={element}
      class={`field ${widthOf(field)} ${explained ? "noted" : ""} ${field.score ? "score" : ""} ${fault?.severity ?? ""}`}
      title={field.about.replaceAll("`", "")}
    >
      <label for={id}>{labelOf(field)}</label>
      <Input
        {...{ id, path, field, inherited, words }}
        offered={offeredFor(desk, path, field, holder?.list)}
        isWrong={Boolean(fault)}
      />
      {isASum && !desk.kit.state.value?.failed && <output class="sum" for={id}>{`= ${inherited}`}</output>}
      {note && (
        <small id={`${id}-note`}>
          <Words text={note} />
        </small>
      )}
    </div>
  );
}
