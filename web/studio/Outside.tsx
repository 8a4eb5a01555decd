// The panels of the DM screen that face the players: ready-made ones, and the user's own pictures.
import { valueAt } from "../file/paths";
import { useTies } from "../form/ties";
import { dropZone, FileButton, upload } from "../form/uploads";
import { useLanding } from "../form/wanted";
import type { Path } from "../types";
import { Button, IconButton } from "../ui/Icon";
import { useTask } from "../ui/tasks";
import { Problem } from "../ui/Words";
import { useDesk } from "./desk";
import { outsideOf, PLAYERS, panelsOf, swapped, useKeptFocus } from "./screen";

const READY_MADE = new Map([
  [PLAYERS, "The round and their choices"],
  ["cycle", "The wheel"],
  ["rounds", "Round track"],
  ["statuses", "Statuses"],
]);

const titleOf = (name: string) => READY_MADE.get(name.toLowerCase()) ?? name.split("/").at(-1) ?? name;

/** `aid` is the path of the screen's options. */
export function Outside({ aid }: { aid: Path }) {
  const [{ file }, ties, task] = [useDesk(), useTies(), useTask()];
  const path = [...aid, "outside"];
  const element = useLanding<HTMLDivElement>(path);
  const keepFocus = useKeptFocus(element);
  function current() {
    const form = file.form.value ?? {};
    const isListed = panelsOf(valueAt(form, [...aid, "panels"]), form).length > 0;
    return outsideOf(valueAt(form, path)) ?? (isListed ? [] : [PLAYERS]);
  }
  const panels = current();
  const write = (changed: string[]) => ties.set(path, changed.length ? changed : "none");
  const bring = (picture: File) =>
    task.run(async () => {
      const kept = await upload(file, picture, "portrait");
      write([...current(), kept]);
    });
  function mover(name: string, at: number, step: 1 | -1) {
    const [way, back] = step < 0 ? ["up", "down"] : ["down", "up"];
    const label = (to: string) => `Move ${titleOf(name)} ${to}`;
    function move() {
      keepFocus(label(way), label(back));
      write(swapped(panels, at, at + step));
    }
    return <IconButton icon={`arrow-${way}`} label={label(way)} disabled={!panels[at + step]} onClick={move} />;
  }

  return (
    <div ref={element} class="panels" {...dropZone(bring, "image/")}>
      <section aria-label="Outside">
        <header class="taken">
          <h3>Outside, facing the players</h3>
        </header>
        {panels.map((name, at) => (
          <div key={at} class="taken">
            <span>{titleOf(name)}</span>
            {mover(name, at, -1)}
            {mover(name, at, 1)}
            <IconButton icon="close" label={`Remove ${titleOf(name)}`} onClick={() => write(panels.toSpliced(at, 1))} />
          </div>
        ))}
        <div class="chips">
          {[...READY_MADE]
            .filter(([name]) => !panels.includes(name))
            .map(([name, title]) => (
              <Button key={name} icon="plus" label={title} kind="plain" onClick={() => write([...panels, name])} />
            ))}
          <FileButton label="Your own picture" accept="image/*" onFile={bring} />
        </div>
        <Problem text={task.problem} />
      </section>
    </div>
  );
}
