// An entry's picture, colour and portrait, picked by eye.
import { useState } from "preact/hooks";
import { get } from "../api";
import { textOf } from "../file/paths";
import { useDesk } from "../studio/desk";
import type { Field, Matches } from "../types";
import { Dialog } from "../ui/Dialog";
import { Button, Icon } from "../ui/Icon";
import { useAnswer, useTask } from "../ui/tasks";
import { counted, Problem } from "../ui/Words";
import { type Holder, origin, useTies } from "./ties";
import { FileButton, upload } from "./uploads";
import { useLanding } from "./wanted";

export const takesPortrait = (list: Field) => list.of.some((each) => each.key === "portrait");

/** Brings a dropped or chosen file in as an entry's portrait, or as its icon if it is an SVG. */
export function usePicture(entry: Holder) {
  const [{ file }, task] = [useDesk(), useTask()];
  function bring(dropped: File) {
    const [here, role] = [file.hold(entry.path), /\.svg$/i.test(dropped.name) ? "icon" : "portrait"];
    void task.run(async () => {
      const value = await upload(file, dropped, role);
      file.edit([...origin({ ...entry, path: here() }, role), { op: "set", path: [...here(), role], value }]);
    });
  }
  return { bring, problem: task.problem };
}

export function Looks({ entry }: { entry: Holder }) {
  const [{ file }, ties, { path, list, item, seen }] = [useDesk(), useTies(), entry];
  const [picking, setPicking] = useState(false);
  const { bring, problem } = usePicture(entry);
  const element = useLanding<HTMLFieldSetElement>([...path, "icon"], [...path, "portrait"], [...path, "color"]);
  const set = (key: string, value: string | null) => ties.set([...path, key], value);
  function pick(icon: string | null) {
    set("icon", icon);
    setPicking(false);
  }
  return (
    <fieldset ref={element} class="inner">
      <legend>Look</legend>
      <div class="buttons">
        <Button icon="image-search-outline" label="Pick a picture" kind="plain" onClick={() => setPicking(true)} />
        {takesPortrait(list) && !item.portrait && <FileButton label="Use a portrait" accept="image/*" onFile={bring} />}
        {item.portrait && (
          <Button icon="close" label="Remove the portrait" kind="plain" onClick={() => set("portrait", null)} />
        )}
      </div>
      <div class="colors">
        {Object.entries(file.shape.value?.colors ?? {}).map(([name, color]) => (
          <button
            key={name}
            type="button"
            aria-label={name}
            title={name}
            aria-pressed={item.color === name}
            style={{ background: color }}
            onClick={() => set("color", item.color === name ? null : name)}
          />
        ))}
        <input
          type="color"
          aria-label="Another colour"
          title="Another colour"
          value={seen?.color}
          onChange={(event) => set("color", event.currentTarget.value)}
        />
      </div>
      <Problem text={problem} />
      {picking && (
        <IconPicker
          name={textOf(item.name) || seen?.name || ""}
          color={seen?.color}
          onPick={pick}
          onClose={() => setPicking(false)}
        />
      )}
    </fieldset>
  );
}

interface PickerProps {
  name: string;
  color?: string;
  onPick: (icon: string | null) => void;
  onClose: () => void;
}

function IconPicker({ name, color, onPick, onClose }: PickerProps) {
  const [words, setWords] = useState(name.split(" ").at(-1)?.toLowerCase() ?? "");
  const { answer, problem } = useAnswer(
    (unwanted) => get<Matches<string>>("/api/find", { kind: "icons", words }, unwanted),
    [words],
  );
  const footer = <Button icon="auto-fix" label="Let printkit choose" onClick={() => onPick(null)} />;
  return (
    <Dialog title="Pick a picture" kind="wide tall" onClose={onClose} footer={footer}>
      <input
        data-first
        class="search"
        aria-label="Search pictures"
        placeholder="skull, wolf, sword"
        value={words}
        onInput={(event) => setWords(event.currentTarget.value)}
      />
      <Problem text={problem} />
      <div class="icons" style={color ? { "--tone": color } : {}}>
        {answer?.found.map((icon) => {
          const label = icon.replace("game:", "").replaceAll("-", " ");
          return (
            <button key={icon} type="button" aria-label={label} title={label} onClick={() => onPick(icon)}>
              <Icon name={icon} />
            </button>
          );
        })}
      </div>
      {answer && answer.total > answer.found.length && (
        <p class="empty">{`These are the first ${answer.found.length} of ${counted(answer.total, "picture")}. Type more to find the others.`}</p>
      )}
      {answer?.total === 0 && <p class="empty">No picture is called that. Try a plainer word, such as sword.</p>}
    </Dialog>
  );
}
