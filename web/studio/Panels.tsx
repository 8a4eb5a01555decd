import { itemsOf, listOf, textOf, valueAt } from "../file/paths";
import type { Path } from "../types";
import { Button, IconButton } from "../ui/Icon";
import { useDesk } from "./desk";

const PLAYERS = "players";

/** The DM screen's panels, each a list of blocks. */
export function Panels({ path, beforeChange }: { path: Path; beforeChange: () => void }) {
  const { file } = useDesk();
  const panels = listOf(valueAt(file.form.value, path)).map((panel) => listOf(panel).map(textOf));
  const tables = itemsOf(file.form.value?.tables).map((table) => ({
    name: textOf(table.name),
    about: textOf(table.name),
  }));
  const blocks = [...(file.shape.value?.panels ?? []).filter((each) => each.name !== PLAYERS), ...tables];
  const titleOf = (name: string) =>
    name === PLAYERS ? "The players' side" : (blocks.find((each) => each.name === name)?.about ?? name);
  function write(changed: string[][]) {
    beforeChange();
    file.set(
      path,
      changed.filter((panel) => panel.length).map((panel) => (panel[0] === PLAYERS ? PLAYERS : panel)),
    );
  }
  const adder = (label: string, onAdd: (name: string) => void) => (
    <select aria-label={label} value="" onChange={(event) => onAdd(event.currentTarget.value)}>
      <option value="">{`${label}…`}</option>
      {blocks.map(({ name, about }) => (
        <option key={name} value={name}>
          {about}
        </option>
      ))}
    </select>
  );
  return (
    <div class="panels">
      {!panels.length && <p class="quiet">The screen has its usual panels. To choose your own, start one.</p>}
      {panels.map((panel, at) => (
        <fieldset key={at} class="chips">
          <legend>{`Panel ${at + 1}`}</legend>
          {panel.map((name, place) => (
            <span key={place} class="chip">
              {titleOf(name)}
              <IconButton
                icon="close"
                label={`Remove ${titleOf(name)}`}
                onClick={() => write(panels.with(at, panel.toSpliced(place, 1)))}
              />
            </span>
          ))}
          {panel[0] !== PLAYERS && adder("Add a block", (name) => write(panels.with(at, [...panel, name])))}
        </fieldset>
      ))}
      <div class="buttons">
        {adder("Start a panel with", (name) => write([...panels, [name]]))}
        {panels.length > 0 && !panels.flat().includes(PLAYERS) && (
          <Button
            icon="plus"
            label="Add the players' side"
            kind="plain"
            onClick={() => write([...panels, [PLAYERS]])}
          />
        )}
      </div>
    </div>
  );
}
