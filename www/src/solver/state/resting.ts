// What a moment of a game shows by itself, with nothing given away that was not on show.

import { check, type Move, read_post, read_sheet } from "sudoku-lens";
import type { Moment } from "./game.js";
import { openPageOf } from "./manuscript.js";
import { rememberingLast } from "./remembering.js";
import { BOARD, type Focus } from "./state.js";

/** It throws if the text has no grid. */
export const postOf = rememberingLast(read_post);

export function movesOf({ post }: Pick<Moment, "post">): Move[] | undefined {
  try {
    return post && postOf(post.text).moves;
  } catch {
    return undefined;
  }
}

export function focusOnMove(move: Move): Focus {
  const { text, position, step, error, suggestion } = move;
  if (step) return { kind: "step", step, move };
  const draft = {
    step: error?.partial,
    isProof: false,
    verdict: error?.message ?? "",
    faulty: error?.cells ?? [],
    code: error?.code,
    isRead: !error?.at && error?.id !== "unargued-move",
    text,
    written: text,
    mended: suggestion === undefined ? undefined : check(position.text, suggestion),
  };
  return { kind: "refusal", draft, move };
}

/** The open page's step unless it is a question, or the post's move, while the board is at its position. */
export function restingFocus(moment: Moment): Focus {
  const here = read_sheet(moment.sheet).position?.text;
  if (moment.cursor || moment.chain || moment.supposed) return BOARD;
  const page = openPageOf(moment);
  if (page)
    return page.step && !page.question && page.position === here ? { kind: "step", step: page.step } : BOARD;
  const move = movesOf(moment)?.[moment.post?.move ?? -1];
  return move && move.position.text === here ? focusOnMove(move) : BOARD;
}
