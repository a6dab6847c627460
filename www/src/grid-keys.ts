// The keys that every board reads alike.

import { cellIndex, cellName } from "./cell-names.js";

/** How each arrow key moves a cursor on the grid. */
export const ARROWS: Record<string, [down: number, right: number]> = {
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
};

/** Where a cursor comes to. It wraps round at the edges, and from nowhere it starts in the corner. */
export function cellAfter(cell: string | undefined, down: number, right: number): string {
  if (!cell) return "r1c1";
  const index = cellIndex(cell);
  const [row, column] = [(Math.floor(index / 9) + down + 9) % 9, (index + right + 9) % 9];
  return cellName(row * 9 + column);
}

/** The key's place counts, because Shift and some layouts turn a digit into another character. */
export function digitOf({ key, code }: KeyboardEvent): string | undefined {
  return /^[1-9]$/.exec(key)?.[0] ?? /^Digit([1-9])$/.exec(code)?.[1];
}
