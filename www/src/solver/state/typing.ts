// Typing a puzzle in, cell after cell.

import { read_sheet } from "sudoku-lens";
import { cellIndex, cellName } from "../../cell-names.js";
import { change } from "./editing.js";
import { inTurn, type State, setTool, type Transition } from "./state.js";

const CELLS = 81;

export const endTyping: Transition = setTool({ mode: "digit", selection: [] });

function cursorOf({ tool }: State): number {
  return cellIndex(tool.selection.at(-1) ?? "r1c1");
}

function moveTo(index: number): Transition {
  return index < CELLS ? setTool({ selection: [cellName(index)] }) : endTyping;
}

function clearGiven(index: number): Transition {
  return change({ clear: [[cellName(index)], "givens"] });
}

export function typeGiven(digit: string): Transition {
  return (state) => {
    const cursor = cursorOf(state);
    return inTurn(change({ give: [digit + cellName(cursor)] }), moveTo(cursor + 1))(state);
  };
}

export const typeBlank: Transition = (state) => {
  const cursor = cursorOf(state);
  return inTurn(clearGiven(cursor), moveTo(cursor + 1))(state);
};

/** Clears the cell under the cursor, or the one before it if that is empty already. */
export const typeBackspace: Transition = (state) => {
  const cursor = cursorOf(state);
  const isEmpty = read_sheet(state.game.sheet).digits[cursor] === ".";
  const index = isEmpty ? Math.max(0, cursor - 1) : cursor;
  return inTurn(clearGiven(index), moveTo(index))(state);
};
