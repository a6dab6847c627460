// Typing a puzzle in, cell after cell. The cursor is undone with what was typed.

import { read_sheet } from "sudoku-lens";
import { cellIndex, cellName } from "../../cell-names.js";
import { change } from "./editing.js";
import { visited } from "./game.js";
import { inTurn, type State, setMode, setTool, type Transition } from "./state.js";

const LAST_CELL = 80;

/** It is a step of its own, so one Undo too many goes back to typing and takes no given away. */
export const endTyping: Transition = inTurn(
  (state) => ({ ...state, game: visited(state.game, { cursor: undefined }) }),
  setMode("digit"),
  setTool({ selection: [] }),
);

function cursorOf({ game }: State): number {
  return cellIndex(game.now.cursor ?? "r1c1");
}

function typeAndGoOn(digit: string | undefined): Transition {
  return (state) => {
    const index = cursorOf(state);
    const [cell, cursor] = [cellName(index), cellName(Math.min(index + 1, LAST_CELL))];
    const typed = change(digit ? { give: [digit + cell] } : { clear: [[cell], "givens"] }, { cursor })(state);
    return index === LAST_CELL ? endTyping(typed) : typed;
  };
}

export function typeGiven(digit: string): Transition {
  return typeAndGoOn(digit);
}

export const typeBlank: Transition = typeAndGoOn(undefined);

/** Clears the cell under the cursor, or the one before it if that is empty already. */
export const typeBackspace: Transition = (state) => {
  const index = cursorOf(state);
  const isEmpty = read_sheet(state.game.now.sheet).digits[index] === ".";
  const cursor = cellName(isEmpty ? Math.max(0, index - 1) : index);
  return change({ clear: [[cursor], "givens"] }, { cursor })(state);
};
