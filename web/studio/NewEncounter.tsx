import { useEffect, useState } from "preact/hooks";
import { send } from "../api";
import type { Encounter, System } from "../types";
import { Dialog } from "../ui/Dialog";
import { useTask } from "../ui/tasks";
import { Problem } from "../ui/Words";
import { openEncounter } from "./route";

interface Props {
  system: System;
  /** The folder's own, the latest first. */
  encounters: Encounter[];
  /** False while they are only those of the last visit, which may lack last week's party. */
  areCurrent: boolean;
  onClose: () => void;
}

export function NewEncounter({ system, encounters, areCurrent, onClose }: Props) {
  const earlier = encounters.filter((each) => each.system === system.id && each.party.length > 0);
  const [title, setTitle] = useState("");
  const [chosen, setFollows] = useState<string | null>(null);
  const [isWanted, setWanted] = useState(false);
  const follows = chosen ?? earlier[0]?.file ?? "";
  const shared = earlier.find((each) => each.file === follows)?.partyFiles?.join(" and ");
  const task = useTask();
  async function create() {
    openEncounter((await send<{ file: string }>("/api/new", { follows }, { system: system.id, title })).file);
  }
  useEffect(() => {
    if (isWanted && areCurrent) void task.run(create).then(() => setWanted(false));
  }, [isWanted, areCurrent]);
  return (
    <Dialog title={`A new encounter for ${system.name}`} onClose={onClose}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          setWanted(true);
        }}
      >
        <label class="field">
          <span>What is it called?</span>
          <input
            data-first
            value={title}
            placeholder="Ambush at the ford"
            onInput={(event) => setTitle(event.currentTarget.value)}
          />
        </label>
        {earlier.length > 0 && (
          <label class="field">
            <span>Who plays?</span>
            <select value={follows} onChange={(event) => setFollows(event.currentTarget.value)}>
              {earlier.map((each) => (
                <option key={each.file} value={each.file}>
                  {`${each.party.join(", ")} (${each.title ?? each.file})`}
                </option>
              ))}
              <option value="">A new party</option>
            </select>
            {follows && <small>Your rule options, paper, look, aids, screen panels and tables come along too.</small>}
          </label>
        )}
        {shared && (
          <p class="advice" role="status">
            {`The heroes in ${shared} are shared, not copied. A change to one of them, such as a new level, also shows in the earlier encounter.`}
          </p>
        )}
        <Problem text={task.problem} />
        <button type="submit" class="button gold">
          {isWanted ? "Creating…" : "Create"}
        </button>
      </form>
    </Dialog>
  );
}
