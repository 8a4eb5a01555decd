// What keeps a file from being saved, and the user's ways on.
import { useState } from "preact/hooks";
import type { OpenFile } from "../file/open";
import type { Choice, Clash } from "../file/saving";
import { Dialog } from "../ui/Dialog";
import { Button } from "../ui/Icon";
import { go } from "./route";

export function Conflict({ file }: { file: OpenFile }) {
  const obstacle = file.obstacle.value;
  if (obstacle?.kind === "clashes") return <Clashes file={file} clashes={obstacle.clashes} />;
  return obstacle?.kind === "gone" ? <Gone file={file} newNames={obstacle.newNames} /> : null;
}

const SIDES: [Choice, string][] = [
  ["mine", "In this tab"],
  ["theirs", "Somewhere else"],
];

/** These dialogs open while the user types, so the keyboard starts on their words, where no key answers them. */
function Clashes({ file, clashes }: { file: OpenFile; clashes: Clash[] }) {
  const [chosen, setChosen] = useState<Record<string, Choice>>({});
  const choices = clashes.flatMap((clash): [Clash, Choice][] => {
    const choice = chosen[JSON.stringify(clash)];
    return choice ? [[clash, choice]] : [];
  });
  const footer = (
    <Button
      icon="check"
      label="Keep what I chose"
      kind="gold"
      disabled={choices.length < clashes.length}
      onClick={() => file.settle(choices)}
    />
  );
  return (
    <Dialog title={`${file.target.name} was also changed somewhere else`} kind="wide" footer={footer}>
      <p data-first tabIndex={-1}>
        Choose what to keep {clashes.length > 1 ? "in each of these places" : "here"}. All other changes are kept.
      </p>
      {clashes.map((clash, at) => (
        <fieldset key={at} class="clash">
          <legend>{clash.place.join(" › ")}</legend>
          {SIDES.map(([side, words]) => (
            <label key={side}>
              <input
                type="radio"
                name={`clash-${at}`}
                checked={chosen[JSON.stringify(clash)] === side}
                onChange={() => setChosen({ ...chosen, [JSON.stringify(clash)]: side })}
              />
              <span class="quiet">{words}</span>
              {clash[side] === null ? <i>Removed</i> : <b>{clash[side]}</b>}
            </label>
          ))}
        </fieldset>
      ))}
    </Dialog>
  );
}

function Gone({ file, newNames }: { file: OpenFile; newNames: string[] }) {
  const { target } = file;
  function follow(name: string) {
    const renamed = { ...target, name, file: target.role ? target.file : name };
    file.handOver(renamed);
    go(renamed);
  }
  return (
    <Dialog title={`${target.name} is no longer there`}>
      <p data-first tabIndex={-1}>
        {newNames.length ? "It seems to have a new name." : "It was removed, or moved out of this folder."}
      </p>
      {newNames.map((name) => (
        <Button key={name} icon="arrow-right" label={`Go on in ${name}`} kind="gold" onClick={() => follow(name)} />
      ))}
      {file.text.value && (
        <Button icon="file-outline" label={`Save it again as ${target.name}`} onClick={() => file.saveAgain()} />
      )}
      <Button icon="home" label="Go to the start page" onClick={() => go(null)} />
    </Dialog>
  );
}
