// Files that are chosen or dropped, and text that is pasted.
import { useRef, useState } from "preact/hooks";
import { send } from "../api";
import type { OpenFile } from "../file/open";
import { useDesk } from "../studio/desk";
import type { Item } from "../types";
import { Dialog } from "../ui/Dialog";
import { Button } from "../ui/Icon";
import { useTask } from "../ui/tasks";
import { Problem, Words } from "../ui/Words";

/** Keeps a copy in the studio's folder, and gives its path. */
export async function upload({ target }: OpenFile, dropped: File, role: string): Promise<string> {
  const query = { file: target.file, beside: target.name, name: dropped.name, role };
  return (await send<{ path: string }>("/api/upload", query, dropped)).path;
}

/** A file whose media type does not start with `kind` goes on to whatever lies around the zone. */
export function dropZone(onFile: (file: File) => void, kind = "") {
  type Drag = DragEvent & { currentTarget: HTMLElement };
  const light = ({ currentTarget }: Drag, isOn: boolean) => currentTarget.toggleAttribute("data-dropping", isOn);
  return {
    onDragOver(event: Drag) {
      const [first] = event.dataTransfer?.items ?? [];
      if (first?.kind !== "file" || !first.type.startsWith(kind)) return;
      event.preventDefault();
      event.stopPropagation();
      light(event, true);
    },
    onDragLeave: (event: Drag) => light(event, false),
    onDrop(event: Drag) {
      const dropped = event.dataTransfer?.files[0];
      light(event, false);
      if (!dropped?.type.startsWith(kind)) return;
      event.preventDefault();
      event.stopPropagation();
      onFile(dropped);
    },
  };
}

export function FileButton({
  label,
  accept,
  onFile,
}: {
  label: string;
  accept?: string;
  onFile: (file: File) => void;
}) {
  const input = useRef<HTMLInputElement>(null);
  function chosen({ currentTarget }: { currentTarget: HTMLInputElement }) {
    if (currentTarget.files?.[0]) onFile(currentTarget.files[0]);
    currentTarget.value = "";
  }
  return (
    <>
      <Button icon="tray-arrow-up" label={label} kind="plain" onClick={() => input.current?.click()} />
      <input ref={input} type="file" hidden aria-label={label} accept={accept} onChange={chosen} />
    </>
  );
}

export function Paste({ onEntries, onClose }: { onEntries: (entries: Item[]) => void; onClose: () => void }) {
  const { file } = useDesk().file.target;
  const [text, setText] = useState("");
  const [notes, setNotes] = useState<string[]>([]);
  const task = useTask();
  async function read() {
    const answer = await send<{ entries: Item[]; notes: string[] }>("/api/paste", { file, role: "npcs" }, { text });
    onEntries(answer.entries);
    setText("");
    setNotes(answer.notes);
    if (!answer.notes.length) onClose();
  }
  const footer = (
    <Button
      icon="plus"
      label="Add it"
      kind="gold"
      disabled={!text.trim() || task.busy}
      onClick={() => task.run(read)}
    />
  );
  return (
    <Dialog title="Paste a stat block" kind="wide" onClose={onClose} footer={footer}>
      <label class="field">
        <span>Copy it from a PDF or a web page, from its name to its last action.</span>
        <textarea data-first class="paste" value={text} onInput={(event) => setText(event.currentTarget.value)} />
      </label>
      <Problem text={task.problem} />
      {notes.length > 0 && <b role="status">It is in the fight. Please note:</b>}
      {notes.map((note) => (
        <p key={note} class="advice" role="status">
          <span>
            <Words text={note} />
          </span>
        </p>
      ))}
    </Dialog>
  );
}
