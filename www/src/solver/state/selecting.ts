// Choosing cells, which never changes the sheet.

import { cellAfter } from "../../grid-keys.js";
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

export function moveCursor(down: number, right: number, adds: boolean): Transition {
  return (state) => {
    const cell = cellAfter(selectionOf(state).at(-1), down, right);
    return (adds ? selectAlso(cell) : selectOnly([cell]))(state);
  };
}
