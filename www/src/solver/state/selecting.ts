// Choosing cells, which never changes the sheet.

import { cellIndex, cellName } from "../../cell-names.js";
import { setTool, type Transition } from "./state.js";

export function selectAlso(cell: string): Transition {
  return (state) => {
    const others = state.tool.mode === "give" ? [] : state.tool.selection.filter((other) => other !== cell);
    return setTool({ selection: [...others, cell] })(state);
  };
}

/** With `adds`, the cell joins the selection, or leaves it. */
export function select(cell: string, adds: boolean): Transition {
  return (state) => {
    const { selection, isAdding } = state.tool;
    if (!adds && !isAdding) return setTool({ selection: [cell] })(state);
    if (!selection.includes(cell)) return selectAlso(cell)(state);
    return setTool({ selection: selection.filter((other) => other !== cell) })(state);
  };
}

/** It wraps round at the edges. */
export function moveCursor(down: number, right: number, adds: boolean): Transition {
  return (state) => {
    const last = state.tool.selection.at(-1);
    if (!last) return setTool({ selection: ["r1c1"] })(state);
    const index = cellIndex(last);
    const [row, column] = [(Math.floor(index / 9) + down + 9) % 9, (index + right + 9) % 9];
    const cell = cellName(row * 9 + column);
    return (adds ? selectAlso(cell) : setTool({ selection: [cell] }))(state);
  };
}
