// A link that carries an encounter in its fragment, which a browser sends to no server.
import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { get, send } from "../api";
import { useDesk } from "../studio/desk";
import { openEncounter } from "../studio/route";
import { Dialog } from "../ui/Dialog";
import { Button, IconButton } from "../ui/Icon";
import { useAnswer, useTask } from "../ui/tasks";
import { Problem } from "../ui/Words";
import { SITE } from "./engine";

const MARK = "#encounter=";
const LONGEST_IN_A_CHAT = 2000;

export const linkProblem = signal<string | null>(null);

/** The link stays in the address until its copy is stored, so that a reload neither loses it nor copies it twice. */
export async function followLink(fragment: string): Promise<void> {
  linkProblem.value = null;
  if (!fragment.startsWith(MARK)) return;
  history.replaceState(null, "", fragment);
  try {
    const { file } = await send<{ file: string }>("/api/link", {}, new Blob([fragment.slice(MARK.length)]));
    if (location.hash !== fragment) return;
    history.replaceState(null, "", location.pathname);
    openEncounter(file);
  } catch (error) {
    linkProblem.value = (error as Error).message;
  }
}

export function Sharing() {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <IconButton icon="link-variant" label="Share as a link" onClick={() => setOpen(true)} />
      {isOpen && <Link onClose={() => setOpen(false)} />}
    </>
  );
}

function Link({ onClose }: { onClose: () => void }) {
  const [{ file }, task] = [useDesk(), useTask()];
  const [isCopied, setCopied] = useState(false);
  const ask = () => get<{ words: string; files: string[] }>("/api/link", { file: file.target.file });
  const { answer, problem } = useAnswer(() => file.sync().then(ask), []);
  const link = `${SITE}${MARK}${answer?.words}`;
  const copy = () => task.run(() => navigator.clipboard.writeText(link).then(() => setCopied(true)));
  const footer = answer && (
    <Button
      icon={isCopied ? "check" : "content-copy"}
      label={isCopied ? "Copied" : "Copy"}
      kind="gold"
      onClick={copy}
    />
  );
  return (
    <Dialog title="Share as a link" onClose={onClose} footer={footer}>
      <Problem text={problem ?? task.problem} />
      {!answer && !problem && <p class="quiet">Making the link…</p>}
      {answer && (
        <>
          <p>Whoever opens it gets a copy as it is now, with all its secrets. It holds {answer.files.join(", ")}.</p>
          <input readOnly aria-label="The link" value={link} onFocus={(event) => event.currentTarget.select()} />
          {link.length > LONGEST_IN_A_CHAT && (
            <p class="quiet">{`It has ${link.length.toLocaleString("en")} characters, and some chat apps cut such links short.`}</p>
          )}
        </>
      )}
    </Dialog>
  );
}
