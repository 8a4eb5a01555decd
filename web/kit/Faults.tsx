import { sentence } from "../api";
import type { Fault, KitState } from "../types";
import { Icon } from "../ui/Icon";
import { counted, Words } from "../ui/Words";

const ICONS = { error: "alert-octagon", warning: "alert", note: "information" };

function headline({ failed, aids, diagnostics }: KitState): string {
  const count = (severity: string) => diagnostics.filter((fault) => fault.severity === severity).length;
  if (failed)
    return `${counted(count("error"), "thing")} to mend.${aids.length ? " The pages are the last good ones." : ""}`;
  return count("warning")
    ? `Built, with ${counted(count("warning"), "warning")}.`
    : `Built, with ${counted(count("note"), "note")}.`;
}

interface Props {
  state: KitState | null;
  /** In the studio, a fault leads to its place, and so needs no line of the file. */
  onShow?: (fault: Fault) => void;
  /** Beside the forms, a fault is told in their words. */
  inForms?: boolean;
}

/** A strip of the window's own, so that it is always in sight and covers nothing. */
export function Faults({ state, onShow, inForms }: Props) {
  if (!state?.diagnostics.length) return null;
  const worst = ["error", "warning"].find((severity) => state.diagnostics.some((fault) => fault.severity === severity));
  const worded = state.diagnostics.map((fault) => (inForms ? { ...fault, ...fault.plain } : fault));
  return (
    <div class={`faults ${worst ?? "note"}`} role={worst ? "alert" : "status"}>
      <details open={Boolean(worst)}>
        <summary>{headline(state)}</summary>
        <ul>
          {worded.map((fault, index) => (
            <li key={index} class={fault.severity}>
              <Icon name={ICONS[fault.severity]} />
              <div>
                {!onShow && fault.file && <b>{`${fault.file}:${fault.line}:${fault.column} `}</b>}
                <Words text={onShow ? sentence(fault.message) : fault.message} />{" "}
                {!onShow && fault.source && <pre>{`${fault.line} | ${fault.source}`}</pre>}
                <span class="fix">{fault.hint && <Words text={sentence(fault.hint)} />}</span>
              </div>
              {onShow && fault.name && (
                <button type="button" class="link" onClick={() => onShow(state.diagnostics[index] ?? fault)}>
                  Show me
                </button>
              )}
            </li>
          ))}
        </ul>
      </details>
    </div>
  );
}
