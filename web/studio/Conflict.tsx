import type { OpenFile } from "../file/open";
import { Dialog } from "../ui/Dialog";
import { Button } from "../ui/Icon";

export function Conflict({ file }: { file: OpenFile }) {
  const theirs = file.theirs.value;
  if (!theirs) return null;
  const mine = file.text.value;
  return (
    <Dialog title={`${file.target.name} was ${theirs.digest ? "also changed" : "removed"} somewhere else`} kind="wide">
      <p>Choose the version to go on with. Undo brings the other one back.</p>
      <div class="versions">
        <section aria-label="Your version">
          <Lines text={mine} other={theirs.text} />
          <Button icon="check" label="Keep mine" kind="gold" onClick={() => file.choose("mine")} />
        </section>
        {theirs.digest && (
          <section aria-label="The other version">
            <Lines text={theirs.text} other={mine} />
            <Button icon="file-outline" label="Take the other" onClick={() => file.choose("theirs")} />
          </section>
        )}
      </div>
    </Dialog>
  );
}

/** Those that the other version lacks are marked. */
function Lines({ text, other }: { text: string; other: string }) {
  const shared = new Set(other.split("\n"));
  return (
    <pre>
      {text.split("\n").map((line, at) => (shared.has(line) ? `${line}\n` : <mark key={at}>{`${line}\n`}</mark>))}
    </pre>
  );
}
