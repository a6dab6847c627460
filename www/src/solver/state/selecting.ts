// Choosing cells, which never changes the sheet.

import { cellIndex, cellName } from "../../cell-names.js";
import { selectionOf, setTool, type Transition } from "./state.js";

/** While the givens are typed, the last of the cells takes the cursor. */
function selectOnly(selection: string[]): Transition {
  return (state) => {
    const { game } = state;
    if (!game.now.cursor) return setTool({ selection })(state);
    return { ...state, game: { ...game, now: { ...game.now, cursor: selection.at(-1) ?? game.now.cursor } } };
  };
}

export function selectAlso(cell: string): Transition {
  return (state) => selectOnly([...selectionOf(state).filter((other) => other !== cell), cell])(state);
}

/** With `adds`, the cell joins the selection, or leaves it. */
export function select(cell: string, adds: boolean): Transition {
  return (state) => {
    const selection = selectionOf(state);
    if (!adds && !state.tool.isAdding) return selectOnly([cell])(state);
    if (!selection.includes(cell)) return selectAlso(cell)(state);
    return selectOnly(selection.filter((other) => other !== cell))(state);
  };
}

/** It wraps round at the edges. */
export function moveCursor(down: number, right: number, adds: boolean): Transition {
  return (state) => {
    const last = selectionOf(state).at(-1);
    if (!last) return selectOnly(["r1c1"])(state);
    const index = cellIndex(last);
    const [row, column] = [(Math.floor(index / 9) + down + 9) % 9, (index + right + 9) % 9];
    const cell = cellName(row * 9 + column);
    return (adds ? selectAlso(cell) : selectOnly([cell]))(state);
  };
}
