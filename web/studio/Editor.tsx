import { signal } from "@preact/signals";
import { useEffect, useMemo, useState } from "preact/hooks";
import { connection } from "../api";
import { pathOf } from "../file/faults";
import { OpenFile, type Target } from "../file/open";
import { textOf } from "../file/paths";
import { Faults } from "../kit/Faults";
import { Kit } from "../kit/kit";
import { Pages } from "../kit/Pages";
import { Printing } from "../kit/Printing";
import type { Fault } from "../types";
import { Button, IconButton } from "../ui/Icon";
import { Problem } from "../ui/Words";
import { Conflict } from "./Conflict";
import { Connection } from "./Connection";
import { type Desk, DeskContext } from "./desk";
import { go, openEncounter } from "./route";
import { Tabs, tabOf } from "./Tabs";

const SHOWS_THE_FIGHT = "cheat-sheet";

export function Editor({ target }: { target: Target }) {
  const [tab, setTab] = useState(target.role ? "List" : "Fight");
  const [line, setLine] = useState<{ number: number } | null>(null);
  const [printing, setPrinting] = useState(false);
  const [side, setSide] = useState("editor");
  const desk = useMemo<Desk>(() => {
    const [file, kit] = [new OpenFile(target), new Kit(target.file)];
    kit.settled = () => file.sync();
    function showText(number?: number) {
      setTab("Text");
      setLine(number ? { number } : null);
    }
    return { file, kit, wanted: signal(null), showText };
  }, []);
  const { file, kit } = desk;
  const state = kit.state.value;
  const title = (!target.role && textOf(file.form.value?.title)) || state?.title || target.file;
  useEffect(() => kit.follow(), []);
  useEffect(() => () => file.close(), []);
  useEffect(() => void file.look(), [state?.revision, kit.returns.value]);
  useEffect(() => listenForUndo(file), []);
  useEffect(() => {
    document.title = `${title} · printkit`;
  }, [title]);

  async function show(fault: Fault) {
    setSide("editor");
    await file.look();
    if (fault.name !== target.name) return go({ file: target.file, name: fault.name ?? "", role: "other" });
    const path = pathOf(fault, file.outline.value?.places ?? []);
    if (!path || tab === "Text") return desk.showText(fault.line ?? 1);
    setTab(target.role ? "List" : tabOf(path));
    desk.wanted.value = path;
  }

  return (
    <DeskContext.Provider value={desk}>
      <div
        class="app"
        data-revision={state?.revision}
        style={file.shape.value ? { "--accent": file.shape.value.system.color } : {}}
      >
        <header class="bar">
          {target.role ? (
            <IconButton icon="arrow-left" label="Back to the encounter" onClick={() => openEncounter(target.file)} />
          ) : (
            <IconButton icon="home" label="All encounters" onClick={() => go(null)} />
          )}
          <div class="heading">
            <p>{[state?.system, target.name].filter(Boolean).join(" · ")}</p>
            <h1>{title}</h1>
          </div>
          <span class="saved" role="status">
            {savedState(file)}
          </span>
          <IconButton
            icon="undo"
            label="Undo"
            disabled={!file.history.past.value.length && !file.steps.value.length}
            onClick={() => file.undo()}
          />
          <IconButton
            icon="redo"
            label="Redo"
            disabled={!file.history.future.value.length}
            onClick={() => file.redo()}
          />
          <div class="segments sides">
            <button type="button" aria-pressed={side === "editor"} onClick={() => setSide("editor")}>
              Edit
            </button>
            <button type="button" aria-pressed={side === "pages"} onClick={() => setSide("pages")}>
              Pages
            </button>
          </div>
          <Button icon="printer" label="Print" kind="gold" onClick={() => setPrinting(true)} />
        </header>
        <Connection />
        <Problem text={file.problem.value ?? kit.missing.value} />
        <main class={`desk split shows-${side}`}>
          <Tabs tab={tab} onChange={setTab} line={line} />
          <Pages kit={kit} opensAt={SHOWS_THE_FIGHT} />
        </main>
        <Faults state={state} onShow={show} />
        {printing && <Printing kit={kit} onClose={() => setPrinting(false)} />}
        <Conflict file={file} />
      </div>
    </DeskContext.Provider>
  );
}

function savedState(file: OpenFile): string {
  if (!file.onDisk.value) return "";
  if (!file.unsaved.value) return "Saved";
  return connection.value === "up" && !file.problem.value && !file.theirs.value ? "Saving…" : "Not saved yet";
}

/** The forms and the text share one history. A dialog's own boxes keep the browser's. */
function listenForUndo(file: OpenFile): () => void {
  function pressed(event: KeyboardEvent) {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || !["z", "y", "s"].includes(key) || document.querySelector("dialog[open]"))
      return;
    event.preventDefault();
    if (key === "s") void file.sync();
    else void (key === "y" || event.shiftKey ? file.redo() : file.undo());
  }
  addEventListener("keydown", pressed);
  return () => removeEventListener("keydown", pressed);
}
