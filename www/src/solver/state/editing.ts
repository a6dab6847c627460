// Transitions that change the sheet or the chain, and that take changes back.

import { type Change, change_sheet, type Layer, read_sheet, type Sheet } from "sudoku-lens";
import { messageOf } from "sudoku-lens/ui";
import { cellIndex } from "../../cell-names.js";
import { say } from "../../words.js";
import { nodesOf } from "./chain.js";
import { type Chain, edited, type Game, type Moment, redone, undone, visited } from "./game.js";
import { withSheet } from "./paging.js";
import { restingFocus } from "./resting.js";
import {
  BOARD,
  type Focus,
  focusOn,
  inTurn,
  modeOf,
  type State,
  shownStepOf,
  type Transition,
  tell,
} from "./state.js";

/** A change that passes a limit is refused with its reason, and all stays as it was. */
export function explainingFailure(transition: Transition): Transition {
  return (state) => {
    try {
      return transition(state);
    } catch (error) {
      return tell({ text: messageOf(error), isError: true })(state);
    }
  };
}

/** The focus stays for as long as it is true, and does not hide the change. */
function staysFor(focus: Focus, from: Moment, to: Moment): boolean {
  const [before, after] = [read_sheet(from.sheet), read_sheet(to.sheet)];
  const isTrue = Boolean(after.position) && before.position?.text === after.position?.text;
  const isHeldBack = focus.kind === "way" || (focus.kind === "hint" && !shownStepOf(focus));
  const hasSameMarks = String(before.candidates) === String(after.candidates);
  return (
    isTrue &&
    (isHeldBack || hasSameMarks) &&
    String(from.chain) === String(to.chain) &&
    from.supposed === to.supposed
  );
}

/** The simple view shows no automatic pencil marks, unless they hold somebody's work. */
export function simplified(sheet: Sheet): Sheet {
  const { notes, isNarrowed } = read_sheet(sheet);
  return notes === "auto" && !isNarrowed ? change_sheet(sheet, { show: "own" }) : sheet;
}

/** With `cursor`, typing goes on in that cell. */
export function change(wanted: Change, more: Pick<Moment, "cursor"> = {}): Transition {
  return explainingFailure((state) => {
    const { now } = state.game;
    const isSimpleNote = state.view === "simple" && typeof wanted === "object" && "note" in wanted;
    const sheet = change_sheet(isSimpleNote ? simplified(now.sheet) : now.sheet, wanted);
    const game = edited(state.game, { ...withSheet(now, sheet), ...more });
    if (game === state.game) return state;
    return {
      ...state,
      game,
      focus: staysFor(state.focus, now, game.now) ? state.focus : BOARD,
      notice: undefined,
    };
  });
}

export function setChain(chain: Chain | undefined): Transition {
  return (state) => {
    const game = edited(state.game, { chain: chain?.length ? chain : undefined });
    return { ...state, game, focus: BOARD, notice: undefined };
  };
}

export const takeBackNode: Transition = (state) => setChain(nodesOf(state.game.now).slice(0, -1))(state);

function travel(state: State, game: Game): State {
  if (game === state.game) return state;
  const [from, to] = [state.game.now, game.now];
  const showsTheSame =
    from.page === to.page && from.story === to.story && from.post?.move === to.post?.move && !to.cursor;
  const answer =
    showsTheSame && state.view === "full" && state.answers.find(({ sheet }) => sheet === to.sheet);
  const stays = showsTheSame && staysFor(state.focus, from, to);
  const focus = stays ? state.focus : answer ? answer.focus : restingFocus(to);
  return { ...state, game, focus, notice: undefined };
}

export const undo: Transition = (state) => travel(state, undone(state.game));

export const redo: Transition = (state) => travel(state, redone(state.game));

/** Takes off the selected cells what the mode would write there. */
export const erase: Transition = (state) => {
  const [mode, { selection }, { now }] = [modeOf(state), state.tool, state.game];
  const { givens, digits, notes } = read_sheet(now.sheet);
  const clear = (layer: Layer): State => change({ clear: [selection, layer] })(state);
  const cells = selection.map(cellIndex);
  if (mode === "markup") return clear("markup");
  if (mode === "chain") return nodesOf(now).length ? takeBackNode(state) : state;
  if (cells.some((cell) => digits[cell] !== givens[cell])) return clear("entries");
  if (cells.length && cells.every((cell) => givens[cell] !== ".")) return refuseGiven(state);
  return mode === "note" || notes === "own" ? clear("notes") : state;
};

export const refuseGiven: Transition = (state) =>
  tell({ text: say("is-given"), actions: [{ label: say("edit-givens"), transition: editGivens }] })(state);

export const editGivens: Transition = (state) => {
  const game = visited(state.game, { cursor: state.tool.selection.at(-1) ?? "r1c1" });
  return focusOn(BOARD)({ ...state, game });
};

export const completeNotes: Transition = (state) => {
  const { overlooked } = read_sheet(state.game.now.sheet);
  return inTurn(change({ show: "auto" }), focusOn({ kind: "overlooked", marks: overlooked }))(state);
};
