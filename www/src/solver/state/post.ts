// A forum post that is being stepped through, a move at a time.

import type { Move } from "sudoku-lens";
import { isBasic } from "../catalogue.js";
import { visited } from "./game.js";
import { atPosition } from "./paging.js";
import { focusOnMove, movesOf } from "./resting.js";
import { moveOn, type State, type Transition } from "./state.js";

/** A post with more moves than this is a log, most of whose steps are routine. */
const MOST_UNFOLDED = 12;

/** The indices of the moves that are worth a look each. In a log, the basics that hold are not. */
export function keyMovesOf(moves: Move[]): number[] {
  const isKey = ({ step }: Move): boolean => moves.length <= MOST_UNFOLDED || !step || !isBasic(step);
  return moves.flatMap((move, index) => (isKey(move) ? [index] : []));
}

/** Goes to the position that a move was judged in. With `text`, that post takes the place of any other. */
export function showMove(index: number, text?: string): Transition {
  return (state) => {
    const { now } = state.game;
    const post = { text: text ?? now.post?.text ?? "", move: index };
    const move = movesOf({ post })?.[index];
    if (!move) return state;
    const game = visited(state.game, { ...atPosition(now, move.position.text), post, cursor: undefined });
    return moveOn(game, focusOnMove(move))(state);
  };
}

export const closePost: Transition = (state) => {
  return { ...state, game: visited(state.game, { post: undefined }) };
};

/** The post's move, while it is on show. */
export function shownMoveOf({ focus }: State): Move | undefined {
  return focus.kind === "step" || focus.kind === "refusal" ? focus.move : undefined;
}
