// The DM screen's inside: a count of panels, or the blocks of each. All are moved with buttons, so the keyboard can too.
import { useId, useState } from "preact/hooks";
import { valueAt } from "../file/paths";
import { useTies } from "../form/ties";
import { useLanding } from "../form/wanted";
import type { Path } from "../types";
import { Dialog } from "../ui/Dialog";
import { Button, IconButton } from "../ui/Icon";
import { useDesk } from "./desk";
import { asWritten, blockId, countOf, PLAYERS, panelsOf, swapped, tablesOf, useKeptFocus } from "./screen";

type Screen = string[][];
type Block = { name: string; title: string; about: string };

const USUAL_COUNTS = [1, 2, 3, 4, 5, 6];

/** Past the end of its panel, a block goes on to the next that faces the DM. Null if there is none. */
function withBlockMoved(panels: Screen, at: number, place: number, step: 1 | -1): Screen | null {
  const panel = panels[at] ?? [];
  if (panel[place + step] !== undefined) return panels.with(at, swapped(panel, place, place + step));
  let to = at + step;
  while (panels[to]?.[0] === PLAYERS) to += step;
  const [next, name] = [panels[to], panel[place] ?? ""];
  return next
    ? panels.with(at, panel.toSpliced(place, 1)).with(to, step > 0 ? [name, ...next] : [...next, name])
    : null;
}

export function Panels({ path }: { path: Path }) {
  const [{ file }, ties] = [useDesk(), useTies()];
  const [filling, setFilling] = useState<number | null>(null);
  const element = useLanding<HTMLDivElement>(path);
  const form = file.form.value ?? {};
  const panels = panelsOf(valueAt(form, path), form);
  const countId = useId();
  const count = countOf(valueAt(form, path));
  const tables = tablesOf(form).map((name) => ({ name, title: name, about: "Your own table" }));
  const known = [...tables, ...(file.shape.value?.panels ?? [])];
  const blockOf = (name: string) => known.find((each) => [each.name, each.title].map(blockId).includes(blockId(name)));
  const titleOf = (name: string) => blockOf(name)?.title ?? name;

  const keepFocus = useKeptFocus(element);
  function write(changed: Screen, ...labels: string[]) {
    keepFocus(...labels);
    ties.set(path, asWritten(changed));
  }
  function mover(step: 1 | -1, what: string, changed: Screen | null, becomes = what) {
    const [way, back] = step < 0 ? ["up", "down"] : ["down", "up"];
    const move = () => changed && write(changed, `Move ${becomes} ${way}`, `Move ${becomes} ${back}`);
    return <IconButton icon={`arrow-${way}`} label={`Move ${what} ${way}`} disabled={!changed} onClick={move} />;
  }
  const panelMover = (at: number, step: 1 | -1) =>
    mover(step, `panel ${at + 1}`, panels[at + step] ? swapped(panels, at, at + step) : null, `panel ${at + 1 + step}`);
  function toggle(at: number, block: Block) {
    const panel = panels[at] ?? [];
    const others = panel.filter((name) => blockOf(name) !== block);
    write(panels.toSpliced(at, 1, others.length < panel.length ? others : [...panel, block.name]));
    if (panel.length && !others.length) setFilling(panels.length - 1);
  }

  return (
    <div ref={element} class="panels">
      {!panels.length && (
        <div class="field">
          <label for={countId}>Panels on your side</label>
          <select
            id={countId}
            value={count ?? ""}
            onChange={(event) => ties.set(path, event.currentTarget.value || null)}
          >
            <option value="">As few as the rules need</option>
            {[...new Set([...USUAL_COUNTS, count ?? 1])].map((each) => (
              <option key={each} value={each}>
                {each}
              </option>
            ))}
          </select>
          <small>The rules are shared among them. To choose what goes on each, add a panel.</small>
        </div>
      )}
      {panels.map((panel, at) => (
        <section key={at} aria-label={`Panel ${at + 1}`}>
          <header class="taken">
            <h3>{`Panel ${at + 1}`}</h3>
            {panelMover(at, -1)}
            {panelMover(at, 1)}
            <IconButton
              icon="delete-outline"
              label={`Remove panel ${at + 1}`}
              onClick={() => write(panels.toSpliced(at, 1))}
            />
          </header>
          {panel.map((name, place) => (
            <div key={place} class={`taken ${blockOf(name) ? "" : "error"}`}>
              <span>{titleOf(name)}</span>
              {name !== PLAYERS && (
                <>
                  {mover(-1, titleOf(name), withBlockMoved(panels, at, place, -1))}
                  {mover(1, titleOf(name), withBlockMoved(panels, at, place, 1))}
                  <IconButton
                    icon="close"
                    label={`Remove ${titleOf(name)}`}
                    onClick={() => write(panels.with(at, panel.toSpliced(place, 1)))}
                  />
                </>
              )}
            </div>
          ))}
          {panel[0] !== PLAYERS && (
            <Button icon="plus" label="Add blocks" kind="plain" onClick={() => setFilling(at)} />
          )}
        </section>
      ))}
      <div class="buttons">
        <Button icon="plus" label="Add a panel" kind="plain" onClick={() => setFilling(panels.length)} />
      </div>
      {filling !== null && (
        <BlockPicker
          title={`Panel ${filling + 1}`}
          blocks={known.filter((each) => each.name !== PLAYERS)}
          isOn={(block) => (panels[filling] ?? []).some((name) => blockOf(name) === block)}
          onToggle={(block) => toggle(filling, block)}
          onClose={() => setFilling(null)}
        />
      )}
    </div>
  );
}

interface PickerProps {
  title: string;
  blocks: Block[];
  isOn: (block: Block) => boolean;
  onToggle: (block: Block) => void;
  onClose: () => void;
}

function BlockPicker({ title, blocks, isOn, onToggle, onClose }: PickerProps) {
  const footer = <Button icon="check" label="Done" kind="gold" onClick={onClose} />;
  return (
    <Dialog title={title} kind="wide" onClose={onClose} footer={footer}>
      <ul class="found blocks">
        {blocks.map((block) => (
          <li key={block.name}>
            <label>
              <input type="checkbox" aria-label={block.title} checked={isOn(block)} onChange={() => onToggle(block)} />
              <span>
                <b>{block.title}</b>
                <span class="quiet">{block.about}</span>
              </span>
            </label>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
