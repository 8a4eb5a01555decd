// The grid, the part and the sheets, drawn over a map's picture.
import { type Area, type Grid, type Layout, wholeOf } from "./geometry";

const MOST_LINES = 400;

const box = ({ left, top, right, bottom }: Area) => `M${left} ${top}H${right}V${bottom}H${left}Z`;
const upTo = (last: number) => Array.from({ length: Math.min(last, MOST_LINES) + 1 }, (_, line) => line);

interface Props {
  grid: Grid;
  part: Area | null;
  sheets: Layout["sheets"];
}

/** Its unit is one square. */
export function Overlay({ grid, part, sheets }: Props) {
  const { right, bottom } = wholeOf(grid);
  const lines = [
    ...upTo(right).map((x) => `M${x} -1V${bottom + 1}`),
    ...upTo(bottom).map((y) => `M-1 ${y}H${right + 1}`),
  ];
  const all = box({ left: -1, top: -1, right: right + 1, bottom: bottom + 1 });
  const printed = sheets.length ? sheets : part ? [part] : [];
  return (
    <svg
      viewBox={`${-grid.left} ${-grid.top} ${grid.across} ${grid.down}`}
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      <path class="lines" d={lines.join("")} />
      {printed.length > 0 && <path class="unprinted" fill-rule="evenodd" d={all + printed.map(box).join("")} />}
      {printed.map((area) => (
        <path key={box(area)} class="map-sheet" d={box(area)} />
      ))}
      {sheets.map(({ number, left, top, right, bottom }) => (
        <text key={number} x={(left + right) / 2} y={(top + bottom) / 2} font-size={Math.min(grid.across / 16, 3)}>
          {number}
        </text>
      ))}
    </svg>
  );
}
