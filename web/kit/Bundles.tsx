// The Print dialog's downloads of several files as one ZIP.
import { IconButton } from "../ui/Icon";
import { useTask } from "../ui/tasks";
import { Problem } from "../ui/Words";

export interface Bundle {
  name: string;
  title: string;
  advice: string;
}

export function Bundles({ bundles, download }: { bundles: Bundle[]; download: (name: string) => Promise<void> }) {
  const task = useTask();
  return (
    <>
      <h3 class="rule">For a shop, a virtual table or a cutter</h3>
      <Problem text={task.problem} />
      <p class="quiet" aria-live="polite">
        {task.busy ? "Making the files…" : "Files whose names start with dm- or held-back- are not for players."}
      </p>
      <ul class="aid-files bundles">
        {bundles.map(({ name, title, advice }) => (
          <li key={name}>
            <b>{title}</b>
            <span class="quiet">{advice}</span>
            <IconButton
              icon="download"
              label={`Download for ${title}`}
              disabled={task.busy}
              onClick={() => task.run(() => download(name))}
            />
          </li>
        ))}
      </ul>
    </>
  );
}
