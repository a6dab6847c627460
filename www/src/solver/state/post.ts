// A forum post that is being stepped through, a move at a time.

import { check, type Move, sheet_of } from "sudoku-lens";
import { withSheet } from "./game.js";
import type { Focus, State, Transition } from "./state.js";

function focusOf({ text, position, step, error, suggestion }: Move): Focus {
  if (step) return { kind: "step", step };
  const draft = {
    step: error?.partial,
    isProof: false,
    verdict: error?.message ?? "",
    faulty: error?.cells ?? [],
    code: error?.code,
    written: text,
    mended: suggestion === undefined ? undefined : check(position.text, suggestion),
  };
  return { kind: "chain", draft };
}

/** Goes to the position that a move was judged in, which Undo takes back. `here` is the board's. */
export function showMove(moves: Move[], index: number, here: string | undefined): Transition {
  return (state) => {
    const move = moves[index];
    if (!move) return state;
    const { text } = move.position;
    // The player's own notes stay if the position is the same.
    const game = text === here ? state.game : withSheet(state.game, sheet_of(text, state.game.sheet));
    const focus = focusOf(move);
    return {
      ...state,
      game,
      focus,
      post: { moves, index, focus },
      page: undefined,
      notice: undefined,
      moves: state.moves + 1,
    };
  };
}

export const closePost: Transition = (state) => ({ ...state, post: undefined });

/** The post's move, while it is on show. */
export function shownMoveOf({ post, focus }: State): Move | undefined {
  return post?.focus === focus ? post.moves[post.index] : undefined;
}
