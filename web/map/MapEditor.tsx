// A map at full size, to correct its grid and choose the part to print. All that a drag does can also be typed.
import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { Dialog } from "../ui/Dialog";
import { Button } from "../ui/Icon";
import {
  areaName,
  areaOf,
  cornerOf,
  type Drag,
  type Keys,
  keysFor,
  type Layout,
  measured,
  movedBy,
  type Point,
} from "./geometry";
import { Overlay } from "./Overlay";

const TOOLS = {
  part: ["Choose the part", "Drag over the squares to print."],
  measure: ["Measure", "Drag from one corner of a square to a corner far away, and say how many squares that spans."],
  move: ["Move the grid", "Drag the blue lines onto the picture's own."],
  look: ["Scroll", "Swipe to look around."],
};
type Tool = keyof typeof TOOLS;
type Pointer = PointerEvent & { currentTarget: HTMLElement };

const ZOOMS = [1, 2, 4];
/** A shorter drag, in pixels of the screen, is a tap. A grid is often out by less than a tap may slip. */
const shortestDrag = (tool: Tool) => (tool === "move" ? 0.5 : 4);

interface Props {
  source: string | undefined;
  layout: Layout;
  status: ComponentChildren;
  onChange: (keys: Keys) => void;
  onClose: () => void;
  children: ComponentChildren;
}

export function MapEditor({ source, layout, status, onChange, onClose, children }: Props) {
  const { pixels, grid } = layout;
  const [chosen, choose] = useState<Tool>(grid ? "part" : "measure");
  const [zoom, setZoom] = useState(1);
  const [drag, setDrag] = useState<Drag | null>(null);
  const [ruler, setRuler] = useState<Drag | null>(null);
  const [count, setCount] = useState("");
  const countField = useRef<HTMLInputElement>(null);
  const offered = (Object.keys(TOOLS) as Tool[]).filter((each) =>
    each === "look" ? zoom > 1 : grid || each === "measure",
  );
  const tool = offered.includes(chosen) ? chosen : (offered[0] ?? "measure");

  function pointOf({ currentTarget, clientX, clientY }: Pointer): Point {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    return [((clientX - left) / width) * pixels[0], ((clientY - top) / height) * pixels[1]];
  }
  function start(event: Pointer) {
    if (tool === "look" || event.button) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    setDrag({ from: pointOf(event), to: pointOf(event) });
  }
  function finish(event: Pointer) {
    if (!drag) return;
    const done = { ...drag, to: pointOf(event) };
    const length = Math.hypot(done.to[0] - done.from[0], done.to[1] - done.from[1]);
    setDrag(null);
    if ((length / pixels[0]) * event.currentTarget.clientWidth < shortestDrag(tool)) return;
    if (tool === "measure") {
      measure(done, count);
      countField.current?.focus();
      countField.current?.select();
    } else if (grid && tool === "part") onChange({ part: areaName(areaOf(done, grid, pixels)) });
    else if (grid) onChange({ corner: cornerOf(movedBy(done, grid, pixels), pixels) });
  }
  function measure(span: Drag | null, squares: string) {
    setRuler(span);
    setCount(squares);
    if (span && Number(squares) > 0) onChange(keysFor(measured(span, Number(squares), pixels), pixels));
  }

  const shown = grid && drag && tool === "move" ? movedBy(drag, grid, pixels) : grid;
  const part = grid && drag && tool === "part" ? areaOf(drag, grid, pixels) : null;
  const span = tool === "measure" && (drag ?? ruler);
  const footer = (
    <>
      {status}
      <Button icon="check" label="Done" kind="gold" onClick={onClose} />
    </>
  );
  return (
    <Dialog title="Battle map" kind="map-editor" onClose={onClose} footer={footer}>
      <div class="map-tools">
        <span class="segments">
          {offered.map((each) => (
            <button key={each} type="button" aria-pressed={each === tool} onClick={() => choose(each)}>
              {TOOLS[each][0]}
            </button>
          ))}
        </span>
        <span class="segments">
          {ZOOMS.map((each) => (
            <button key={each} type="button" aria-pressed={each === zoom} onClick={() => setZoom(each)}>
              {each === 1 ? "Fit" : `${each}×`}
            </button>
          ))}
        </span>
        <p class="quiet">{TOOLS[tool][1]}</p>
        {tool === "measure" && (
          <input
            ref={countField}
            aria-label="Squares along the longer side of the drag"
            inputMode="decimal"
            placeholder="Squares"
            value={count}
            onInput={(event) => measure(ruler, event.currentTarget.value)}
          />
        )}
        {tool === "part" && (
          <Button icon="select-all" label="All of it" kind="plain" onClick={() => onChange({ part: null })} />
        )}
      </div>
      <div class="map-window">
        <div
          class={`map-picture ${tool}`}
          style={{ "--aspect": pixels[0] / pixels[1], "--zoom": zoom }}
          onPointerDown={start}
          onPointerMove={(event) => drag && setDrag({ ...drag, to: pointOf(event) })}
          onPointerUp={finish}
          onPointerCancel={() => setDrag(null)}
        >
          <img src={source} alt="The map" draggable={false} />
          {shown && <Overlay grid={shown} part={part} sheets={tool === "part" && !drag ? layout.sheets : []} />}
          {span && (
            <svg viewBox={`0 0 ${pixels.join(" ")}`} aria-hidden="true">
              <path class="map-sheet" d={`M${span.from}H${span.to[0]}V${span.to[1]}H${span.from[0]}Z`} />
            </svg>
          )}
        </div>
      </div>
      {children}
    </Dialog>
  );
}
