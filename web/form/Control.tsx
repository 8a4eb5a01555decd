// One value of the file, with the control that suits its type.
import { useEffect, useId, useRef, useState } from "preact/hooks";
import { sentence } from "../api";
import { isItem, listOf, samePath, textOf, valueAt } from "../file/paths";
import { SWITCHES } from "../kit/switches";
import { faultsOf, useDesk } from "../studio/desk";
import type { Fault, Field, Path, Value } from "../types";
import { capital, Words } from "../ui/Words";
import { exampleOf, labelOf } from "./words";

interface Props {
  path: Path;
  field: Field;
  /** What holds while this is left empty, such as a built-in monster's own figure. */
  inherited?: Value;
  explained?: boolean;
  /** The choices, each with the words to show for it. */
  words?: Record<string, string>;
}

const SHORT = ["number", "level", "recharge", "dice", "length"];
const LONG = ["prose", "rows", "path"];

function widthOf({ key, type }: Field): string {
  if (type === "flag") return "flag";
  if (SHORT.includes(type) || key === "cr") return "short";
  return LONG.includes(type) || key === "title" ? "long" : "";
}

function inputFor(field: Field, words?: Record<string, string>) {
  if (field.type === "flag") return Flag;
  return words || (field.type === "choice" && !field.open && !field.many) ? Choice : Typed;
}

const advice = (fault: Fault, { key }: Field) =>
  [fault.message.replace(`${key}: `, ""), fault.hint].flatMap((part) => (part ? [sentence(part)] : [])).join(" ");

export function Control(props: Props) {
  const { path, field, explained } = props;
  const desk = useDesk();
  const [element, id] = [useRef<HTMLDivElement>(null), useId()];
  const fault = faultsOf(desk).find((each) => samePath(each.path, path))?.fault;
  useEffect(() => {
    if (!desk.wanted.value || !samePath(desk.wanted.value, path)) return;
    const input = element.current?.querySelector<HTMLElement>("input, select, textarea");
    input?.focus();
    if (input instanceof HTMLInputElement) input.select();
    desk.wanted.value = null;
  }, [desk.wanted.value]);
  const words = props.words ?? (path[0] === "print" ? SWITCHES[field.key]?.choices : undefined);
  const Input = inputFor(field, words);
  const note = fault ? advice(fault, field) : explained && field.about;
  return (
    <div
      ref={element}
      class={`field ${widthOf(field)} ${explained ? "noted" : ""} ${field.score ? "score" : ""} ${fault?.severity ?? ""}`}
      title={field.about.replaceAll("`", "")}
    >
      <label for={id}>{labelOf(field)}</label>
      <Input {...props} words={words} id={id} isWrong={Boolean(fault)} />
      {note && (
        <small id={`${id}-note`}>
          <Words text={note} />
        </small>
      )}
    </div>
  );
}

type InputProps = Props & { id: string; isWrong: boolean };

function Flag({ path, field, inherited, id }: InputProps) {
  const { file } = useDesk();
  const usual = String(inherited ?? field.default) === "true";
  const given = textOf(valueAt(file.form.value, path));
  const isOn = given ? given === "true" : usual;
  return (
    <input
      id={id}
      type="checkbox"
      checked={isOn}
      onChange={() => file.set(path, isOn === usual ? String(!isOn) : null)}
    />
  );
}

function Choice({ path, field, inherited, words, id }: InputProps) {
  const { file } = useDesk();
  const value = textOf(valueAt(file.form.value, path));
  const choices = words ?? Object.fromEntries(field.choices.map((choice) => [choice, capital(choice)]));
  const usual = textOf(inherited) || String(field.default ?? "");
  return (
    <select id={id} value={value} onChange={(event) => file.set(path, event.currentTarget.value || null)}>
      {!field.required && <option value="">{usual ? `As usual (${choices[usual] ?? usual})` : "Not set"}</option>}
      {Object.entries(value && !(value in choices) ? { ...choices, [value]: value } : choices).map(
        ([choice, shown]) => (
          <option key={choice} value={choice}>
            {shown}
          </option>
        ),
      )}
    </select>
  );
}

const inALine = (value: Value | undefined) => listOf(value).map(textOf).join(", ");

function Typed({ path, field, inherited, id, isWrong }: InputProps) {
  const { file, showText } = useDesk();
  // While it has the keyboard, it shows just what was typed, whatever the file made of that.
  const [typed, setTyped] = useState<string | null>(null);
  const run = useRef("");
  useEffect(() => {
    setTyped(null);
    run.current = "";
  }, [file.jumps.value]);
  const value = valueAt(file.form.value, path);
  if (isItem(value) || listOf(value).some((each) => typeof each !== "string")) {
    return (
      <button id={id} type="button" class="link" onClick={() => showText()}>
        Edit this in the Text tab
      </button>
    );
  }
  function change(text: string) {
    const parts = text.split(field.type === "slots" ? /[\s,/]+/ : ",").map((part) => part.trim());
    setTyped(text);
    run.current ||= crypto.randomUUID();
    file.set(
      path,
      field.many || field.type === "slots" ? parts.filter(Boolean) : text.trim() ? text : null,
      run.current,
    );
  }
  const shared = {
    id,
    value: typed ?? inALine(value),
    placeholder: inALine(inherited) || exampleOf(field),
    class: inherited ? "inherits" : "",
    "aria-invalid": isWrong,
    "aria-describedby": isWrong ? `${id}-note` : undefined,
    onInput: (event: { currentTarget: { value: string } }) => change(event.currentTarget.value),
    onBlur: () => {
      setTyped(null);
      run.current = "";
      void file.sync();
    },
  };
  if (field.type === "prose" || field.type === "rows") return <textarea {...shared} rows={2} />;
  const offered = field.type === "numbers" ? [] : [...field.choices, ...(field.names ?? [])];
  return (
    <>
      <input {...shared} list={offered.length ? `${id}-list` : undefined} autocomplete="off" spellcheck={false} />
      {offered.length > 0 && (
        <datalist id={`${id}-list`}>
          {offered.map((each) => (
            <option key={each} value={each} />
          ))}
        </datalist>
      )}
    </>
  );
}
