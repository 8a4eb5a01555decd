// The controls for a flag, a choice and a typed value. An empty one shows what holds in its place.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { isItem, itemOf, listOf, textOf, valueAt } from "../file/paths";
import { useDesk } from "../studio/desk";
import type { Field, Path, Value } from "../types";
import { useTies } from "./ties";
import { choiceWords, exampleOf } from "./words";

export interface InputProps {
  id: string;
  path: Path;
  field: Field;
  /** What prints, as the last build or the evening has it. It may be this very field's value. */
  inherited?: string;
  /** The choices, each with the words to show for it. */
  words?: Record<string, string>;
  /** Names to pick from, in a field that takes any. */
  offered: string[];
  isWrong: boolean;
}

export function Flag({ path, field, inherited, id }: InputProps) {
  const [{ file }, ties] = [useDesk(), useTies()];
  const isOn = (textOf(valueAt(file.form.value, path)) || inherited || field.default) === "true";
  const isBackToDefault = inherited === undefined && String(!isOn) === field.default;
  return (
    <input
      id={id}
      name={field.key}
      type="checkbox"
      checked={isOn}
      onChange={() => ties.set(path, isBackToDefault ? null : String(!isOn))}
    />
  );
}

export function Choice({ path, field, inherited, words, id, isWrong }: InputProps) {
  const [{ file }, ties] = [useDesk(), useTies()];
  const value = textOf(valueAt(file.form.value, path));
  const choices =
    words ?? Object.fromEntries(field.choices.map((choice) => [choice, choiceWords(choice, file.shape.value)]));
  const usual = inherited ?? field.default;
  const named = value && usual === inherited ? "As usual" : `As usual (${choices[usual] ?? usual})`;
  return (
    <select
      id={id}
      aria-invalid={isWrong}
      name={field.key}
      value={value}
      onChange={(event) => ties.set(path, event.currentTarget.value || null)}
    >
      {!field.required && <option value="">{usual ? named : "Not set"}</option>}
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

function valueFrom(text: string, { type, many }: Field): Value {
  if (!many && type !== "slots") return text.trim() ? text : null;
  return text.split(type === "slots" ? /[\s,/]+/ : ",").flatMap((part) => part.trim() || []);
}

export function Typed({ path, field, inherited, offered, id, isWrong }: InputProps) {
  const [{ file, showText }, ties] = [useDesk(), useTies()];
  // While it has the keyboard, it shows just what was typed, whatever the file made of that.
  const [typed, setTyped] = useState<string | null>(null);
  const run = useRef<{ id: string; write: ReturnType<typeof ties.begin>; start: Value } | null>(null);
  function letGo() {
    setTyped(null);
    run.current = null;
  }
  useLayoutEffect(letGo, [file.jumps.value, path.join()]);
  const value = valueAt(file.form.value, path);
  if (isItem(value) || listOf(value).some((each) => typeof each !== "string")) {
    return (
      <button id={id} type="button" class="link" onClick={() => showText()}>
        Edit this in the Text tab
      </button>
    );
  }
  function change(text: string) {
    setTyped(text);
    run.current ??= { id: crypto.randomUUID(), write: ties.begin(path), start: value ?? null };
    // An entry keeps its name until it is given another.
    const mustStay = field.key === "name" && !itemOf(valueAt(file.form.value, path.slice(0, -1))).from;
    run.current.write(valueFrom(text, field) ?? (mustStay ? run.current.start : null), run.current.id);
  }
  const usual = inherited || field.default;
  const shared = {
    id,
    name: field.key,
    value: typed ?? inALine(value),
    placeholder: usual || exampleOf(field),
    class: usual ? "inherits" : "",
    "aria-invalid": isWrong,
    "aria-describedby": isWrong ? `${id}-note` : undefined,
    onInput: (event: { currentTarget: { value: string } }) => change(event.currentTarget.value),
    onBlur: () => {
      letGo();
      void file.sync();
    },
  };
  // An inherited text is there to be changed in part. Nothing is written until it is.
  const offerInherited = () => !value && inherited && setTyped(inherited);
  if (field.type === "prose" || field.type === "rows")
    return <textarea {...shared} rows={2} onFocus={offerInherited} />;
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
