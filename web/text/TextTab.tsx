// The file itself, with completion, and with its faults marked where they are.
import { autocompletion, closeBrackets } from "@codemirror/autocomplete";
import { defaultKeymap } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import { Annotation, type Text } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { sentence } from "../api";
import { useDesk } from "../studio/desk";
import type { Fault } from "../types";
import { changesBetween } from "./changes";
import { completer } from "./completion";

const PAUSE_BETWEEN_RUNS = 800; // typing with no longer pause is undone as one
const fromTheFile = Annotation.define<boolean>();
const COLORS = HighlightStyle.define([
  { tag: tags.propertyName, color: "#1c5a96" },
  { tag: tags.comment, color: "#68705e", fontStyle: "italic" },
  { tag: tags.string, color: "#8a4b08" },
]);

export function TextTab({ line }: { line: { number: number } | null }) {
  const { file, kit } = useDesk();
  const [holder, editor] = [useRef<HTMLDivElement>(null), useRef<EditorView | null>(null)];
  useLayoutEffect(() => {
    let [run, last] = ["", 0];
    const typed = EditorView.updateListener.of((update) => {
      if (!update.docChanged || update.transactions.some((each) => each.annotation(fromTheFile))) return;
      if (Date.now() - last > PAUSE_BETWEEN_RUNS) run = crypto.randomUUID();
      last = Date.now();
      file.type(update.state.doc.toString(), run);
    });
    const forYaml = [
      yaml(),
      syntaxHighlighting(COLORS),
      closeBrackets(),
      autocompletion({ override: [completer(file)] }),
    ];
    editor.current = new EditorView({
      parent: holder.current ?? undefined,
      doc: file.text.peek(),
      extensions: [
        ...(/\.ya?ml$/i.test(file.target.name) ? forYaml : []),
        [lineNumbers(), lintGutter(), highlightActiveLine(), keymap.of(defaultKeymap), EditorView.lineWrapping, typed],
        EditorView.contentAttributes.of({ "aria-label": `The text of ${file.target.name}` }),
      ],
    });
    return () => editor.current?.destroy();
  }, []);

  const text = file.text.value;
  useLayoutEffect(() => {
    const shown = editor.current?.state.doc.toString() ?? text;
    if (shown !== text)
      editor.current?.dispatch({ changes: changesBetween(shown, text), annotations: fromTheFile.of(true) });
  }, [text]);

  const faults = kit.state.value?.diagnostics;
  useEffect(() => {
    const view = editor.current;
    const own = (faults ?? []).filter((fault) => fault.name === file.target.name);
    view?.dispatch(
      setDiagnostics(
        view.state,
        own.map((fault) => marked(fault, view.state.doc)),
      ),
    );
  }, [faults, text === ""]);

  useEffect(() => {
    const view = editor.current;
    if (!line || !view) return;
    view.dispatch({ selection: { anchor: offset(view.state.doc, line.number, 1) }, scrollIntoView: true });
    view.focus();
  }, [line]);
  return <div ref={holder} class="code" />;
}

function offset(text: Text, line: number, column: number): number {
  const own = text.line(Math.min(Math.max(line, 1), text.lines));
  return own.from + [...own.text].slice(0, column - 1).join("").length;
}

function marked(fault: Fault, text: Text): Diagnostic {
  const from = offset(text, fault.line ?? 1, fault.column ?? 1);
  const isInOneLine = fault.end_line === fault.line && fault.end_column;
  const word = text.sliceString(from, text.lineAt(from).to).match(/^[^:,]*/)?.[0] ?? "";
  return {
    from,
    to: isInOneLine ? offset(text, fault.line ?? 1, fault.end_column ?? 1) : from + word.length,
    severity: fault.severity === "note" ? "info" : fault.severity,
    message: [fault.message, fault.hint].flatMap((part) => (part ? [sentence(part)] : [])).join(" "),
  };
}
