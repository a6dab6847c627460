// Transitions that change the sheet, and that take changes back.

import { type Change, change_sheet, type Layer, read_sheet } from "sudoku-lens";
import { messageOf } from "sudoku-lens/ui";
import { cellIndex } from "../../cell-names.js";
import { build } from "./chain.js";
import { type Game, redone, undone, withSheet } from "./game.js";
import { BOARD, focusOn, inTurn, type State, shownStepOf, type Transition, tell } from "./state.js";
import { keepMarkup } from "./story.js";

/** The focus stays for as long as it is true, and does not hide the change. */
function withGame(state: State, game: Game): State {
  if (game === state.game) return state;
  const [before, after] = [read_sheet(state.game.sheet), read_sheet(game.sheet)];
  const { focus } = state;
  const isTrue = after.position && before.position?.text === after.position.text;
  const isHeldBack = focus.kind === "hint" && !shownStepOf(focus);
  const hasSameMarks = String(before.candidates) === String(after.candidates);
  const stays = isTrue && (isHeldBack || hasSameMarks);
  return keepMarkup({ ...state, game, focus: stays ? focus : BOARD, notice: undefined });
}

export function change(wanted: Change): Transition {
  return (state) => {
    try {
      return withGame(state, withSheet(state.game, change_sheet(state.game.sheet, wanted)));
    } catch (error) {
      return tell({ text: messageOf(error), isError: true })(state);
    }
  };
}

export function hasNodes({ focus }: State): boolean {
  return focus.kind === "chain" && Boolean(focus.draft.nodes?.length);
}

/** While a chain is being built, this takes back its last node. */
export const undo: Transition = (state) => {
  const { focus, game } = state;
  const { position } = read_sheet(game.sheet);
  if (focus.kind === "chain" && focus.draft.nodes?.length && position)
    return focusOn({ kind: "chain", draft: build(position, focus.draft.nodes.slice(0, -1)) })(state);
  const page = state.page?.opened === game.sheet ? undefined : state.page;
  return withGame({ ...state, page }, undone(game));
};

export const redo: Transition = (state) => withGame(state, redone(state.game));

/** Takes off the selected cells what the mode would write there. */
export const erase: Transition = (state) => {
  const { mode, selection } = state.tool;
  const { givens, digits, notes } = read_sheet(state.game.sheet);
  const clear = (layer: Layer): State => change({ clear: [selection, layer] })(state);
  const cells = selection.map(cellIndex);
  if (mode === "markup") return clear("markup");
  if (mode === "chain") return hasNodes(state) ? undo(state) : state;
  if (cells.some((cell) => digits[cell] !== givens[cell])) return clear("entries");
  if (cells.length && cells.every((cell) => givens[cell] !== ".")) return refuseGiven(state);
  return mode === "note" || notes === "own" ? clear("notes") : state;
};

export const refuseGiven: Transition = tell({
  text: "That digit is a given.",
  actions: [{ label: "Edit the givens", transition: (state) => editGivens(state) }],
});

export const editGivens: Transition = (state) => {
  const selection = [state.tool.selection.at(-1) ?? "r1c1"];
  return focusOn(BOARD)({ ...state, tool: { ...state.tool, mode: "give", selection } });
};

export const completeNotes: Transition = (state) => {
  const { overlooked } = read_sheet(state.game.sheet);
  return inTurn(change({ show: "auto" }), focusOn({ kind: "overlooked", marks: overlooked }))(state);
};
