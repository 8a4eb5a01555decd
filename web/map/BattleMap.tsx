// A fight's map: the place to drop one, and then its picture with the grid and the sheets over it.
import { useRef, useState } from "preact/hooks";
import { get, sentence, signed } from "../api";
import { itemOf, textOf, valueAt } from "../file/paths";
import { Fields } from "../form/Fields";
import { dropZone, FileButton, upload } from "../form/uploads";
import { useDesk } from "../studio/desk";
import type { Edit, Field, Path } from "../types";
import { Button } from "../ui/Icon";
import { useSource } from "../ui/source";
import { useAnswer, useTask } from "../ui/tasks";
import { Problem, Words } from "../ui/Words";
import type { Keys, Layout } from "./geometry";
import { MapEditor } from "./MapEditor";
import { Overlay } from "./Overlay";

const ACCEPTED = ".png,.jpg,.jpeg,.webp,.dd2vtt,.uvtt,.df2vtt";

interface Props {
  path: Path;
  field: Field;
}

export function BattleMap({ path, field }: Props) {
  const [{ file }, task] = [useDesk(), useTask()];
  const map = itemOf(valueAt(file.form.value, path));
  const image = textOf(map.image);

  /** Another picture has other squares, so only the size to print them at is kept. */
  function bring(dropped: File) {
    const holder = file.hold(path.slice(0, -1));
    void task.run(async () => {
      const value = { image: await upload(file, dropped, "map"), ...(map.square ? { square: map.square } : {}) };
      file.set([...holder(), field.key], value);
    });
  }
  return (
    <div class="stack" {...dropZone(bring)}>
      {image ? (
        <ChosenMap key={image} path={path} field={field} />
      ) : (
        <p class="quiet">Drop a picture or a Universal VTT file here. It prints at one inch to a square.</p>
      )}
      <div class="buttons">
        <FileButton label={image ? "Use another map" : "Use a map"} accept={ACCEPTED} onFile={bring} />
        {Object.keys(map).length > 0 && (
          <Button icon="close" label="Remove the map" kind="plain" onClick={() => file.set(path, null)} />
        )}
        {task.busy && <span role="status">Reading the map…</span>}
      </div>
      <Problem text={task.problem} />
    </div>
  );
}

function ChosenMap({ path, field }: Props) {
  const { file, kit } = useDesk();
  const [isEditing, setEditing] = useState(false);
  const map = itemOf(valueAt(file.form.value, path));
  const keys = Object.fromEntries(field.of.map(({ key }) => [key, textOf(map[key]) || null]));
  const whose = { file: file.target.file, name: file.target.name };
  const source = useSource(signed("/api/map/picture", { ...whose, image: keys.image }));
  const { answer, problem } = useAnswer(
    (unwanted) => get<Layout>("/api/map/layout", { ...whose, ...keys }, unwanted),
    [keys, kit.state.value?.revision],
  );
  // The picture stays while a value is half typed.
  const last = useRef(answer);
  last.current = answer ?? last.current;
  const layout = last.current;

  function change(changed: Keys) {
    const differing = Object.entries(changed).filter(([key, value]) => value !== keys[key]);
    if (differing.length)
      file.edit(differing.map(([key, value]): Edit => ({ op: "set", path: [...path, key], value })));
  }
  const fault = problem ?? (answer?.fault && [answer.fault.message, answer.fault.hint].map(sentence).join(" "));
  const status = (
    <p role="status" class={fault ? "map-fault" : "quiet"}>
      <Words text={fault || sentence(answer?.summary ?? "looking for the grid")} />
    </p>
  );
  const fields = (
    <div class="map-fields">
      <Fields path={path} fields={field.of.filter(({ key }) => key !== "image")} />
    </div>
  );
  return (
    <>
      {layout && (
        <button
          type="button"
          class="map-picture small"
          style={{ "--aspect": layout.pixels[0] / layout.pixels[1] }}
          aria-label="Open the map"
          onClick={() => setEditing(true)}
        >
          <img src={source} alt="" />
          {layout.grid && <Overlay grid={layout.grid} part={null} sheets={layout.sheets} />}
          <span class="button">{layout.grid ? "Check the grid, or choose a part" : "Measure its squares"}</span>
        </button>
      )}
      {status}
      {isEditing && layout ? (
        <MapEditor {...{ source, layout, status }} onChange={change} onClose={() => setEditing(false)}>
          {fields}
        </MapEditor>
      ) : (
        fields
      )}
    </>
  );
}
