// Places on a map, and what a drag over it means for the map's keys.

/** In squares: the picture's size, and where square A1 starts. */
export interface Grid {
  across: number;
  down: number;
  left: number;
  top: number;
}

/** Whole squares, by the grid lines around them. */
export interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Layout {
  pixels: Point;
  grid: Grid | null;
  part: Area | null;
  sheets: (Area & { number: number })[];
  summary: string | null;
  fault: { message: string; hint: string } | null;
}

/** In the picture's own pixels. */
export type Point = [x: number, y: number];
export interface Drag {
  from: Point;
  to: Point;
}
export type Keys = Record<string, string | null>;

/** How far, in squares, a hand may miss a line. */
const SLIP = 0.12;

const clamp = (value: number, most: number) => Math.min(Math.max(value, 0), most);
const rounded = (value: number, places: number) => String(Number(value.toFixed(places)));
const offLine = (squares: number) => Math.abs(squares - Math.round(squares));

export const columnName = (column: number): string =>
  (column >= 26 ? columnName(Math.floor(column / 26) - 1) : "") + String.fromCharCode(65 + (column % 26));

export const areaName = ({ left, top, right, bottom }: Area) =>
  `${columnName(left)}${top + 1}:${columnName(right - 1)}${bottom}`;

export const wholeOf = ({ across, down, left, top }: Grid): Area => ({
  left: 0,
  top: 0,
  right: Math.max(1, Math.round(across - left)),
  bottom: Math.max(1, Math.round(down - top)),
});

/** Every square that the drag touches. */
export function areaOf({ from, to }: Drag, grid: Grid, [width, height]: Point): Area {
  const whole = wholeOf(grid);
  const columns = [from[0], to[0]].map((x) =>
    clamp(Math.floor((x / width) * grid.across - grid.left), whole.right - 1),
  );
  const rows = [from[1], to[1]].map((y) => clamp(Math.floor((y / height) * grid.down - grid.top), whole.bottom - 1));
  const [left, top] = [Math.min(...columns), Math.min(...rows)];
  return { left, top, right: Math.max(...columns) + 1, bottom: Math.max(...rows) + 1 };
}

export function movedBy({ from, to }: Drag, grid: Grid, [width, height]: Point): Grid {
  const [left, top] = [
    grid.left + ((to[0] - from[0]) / width) * grid.across,
    grid.top + ((to[1] - from[1]) / height) * grid.down,
  ];
  return { ...grid, left: left - Math.round(left), top: top - Math.round(top) };
}

/** The grid of which the drag's longer side spans `count` squares. Most maps are whole squares, so that comes first. */
export function measured({ from, to }: Drag, count: number, [width, height]: Point): Grid {
  const pitch = Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1])) / count;
  const miss = (across: number) =>
    Math.max(...[...from, ...to, height].map((pixels) => offLine((pixels / width) * across)));
  const [whole = 1] = [0, -1, 1]
    .map((more) => Math.round(width / pitch) + more)
    .filter((across) => Math.abs((across * pitch) / width - 1) * count < 2 * SLIP)
    .sort((one, other) => miss(one) - miss(other));
  if (whole > 1 && miss(whole) < SLIP) return { across: whole, down: (whole * height) / width, left: 0, top: 0 };
  const grid = { across: width / pitch, down: height / pitch, left: 0, top: 0 };
  return movedBy({ from: [0, 0], to: from }, grid, [width, height]);
}

export const cornerOf = ({ across, down, left, top }: Grid, [width, height]: Point) =>
  `${rounded((left / across) * width, 1)}, ${rounded((top / down) * height, 1)}`;

/** A part names squares of the old grid, so it goes. */
export const keysFor = (grid: Grid, pixels: Point): Keys => ({
  across: rounded(grid.across, 2),
  corner: grid.left || grid.top ? cornerOf(grid, pixels) : null,
  squares: null,
  part: null,
});
