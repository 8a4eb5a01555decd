import { signal } from "@preact/signals";
import { useEffect, useMemo, useState } from "preact/hooks";
import { connection } from "../api";
import { OpenFile } from "../file/open";
import { textOf } from "../file/paths";
import type { Target } from "../file/saving";
import { host } from "../host";
import { Faults } from "../kit/Faults";
import { Kit } from "../kit/kit";
import { Pages } from "../kit/Pages";
import { Printing } from "../kit/Printing";
import type { Fault } from "../types";
import { Button, IconButton } from "../ui/Icon";
import { Banners } from "./Banners";
import { Conflict } from "./Conflict";
import { type Desk, DeskContext } from "./desk";
import { go, openEncounter } from "./route";
import { useShowing } from "./showing";
import { Tabs } from "./Tabs";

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
  useEffect(() => () => void file.close(), []);
  useEffect(() => void file.look(), [state?.build, kit.returns.value]);
  useEffect(() => listenForUndo(file), []);
  useEffect(() => warnBeforeLosing(file), []);
  useEffect(() => {
    document.title = `${title} · printkit`;
  }, [title]);

  const showInItsPlace = useShowing(desk, tab, setTab);
  function show(fault: Fault) {
    setSide("editor");
    void showInItsPlace(fault);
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
          <IconButton icon="undo" label="Undo" disabled={!file.canUndo.value} onClick={() => file.undo()} />
          <IconButton
            icon="redo"
            label="Redo"
            disabled={!file.history.future.value.length}
            onClick={() => file.redo()}
          />
          {host.Sharing && <host.Sharing />}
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
        <Banners />
        <main class={`desk split shows-${side}`}>
          <Tabs tab={tab} onChange={setTab} line={line} />
          <Pages kit={kit} opensAt={SHOWS_THE_FIGHT} />
        </main>
        <Faults state={state} onShow={show} inForms={tab !== "Text"} />
        {printing && <Printing kit={kit} onClose={() => setPrinting(false)} />}
        <Conflict file={file} />
      </div>
    </DeskContext.Provider>
  );
}

function savedState(file: OpenFile): string {
  if (!file.isOpen.value) return "";
  if (file.obstacle.value) return "Not saved yet";
  if (!file.unsaved.value) return "Saved";
  return connection.value !== "up" || file.failure.value ? "Not saved yet" : "Saving…";
}

function warnBeforeLosing(file: OpenFile): () => void {
  const leaving = (event: Event) => file.isKept.value || event.preventDefault();
  addEventListener("beforeunload", leaving);
  return () => removeEventListener("beforeunload", leaving);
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
