// What a pasted text is: puzzles, a post, or moves for the position on the board.

import { type Collection, find_chain, type LensError, type Post, read_collection } from "sudoku-lens";
import { postOf } from "../state/resting.js";

const LONGEST_POST = 256 * 1024;
const FEWEST_LINES_OF_LOG = 40;

export type Pasted =
  | { kind: "puzzles"; collection: Collection }
  /** It can only be a collection, and reading it on the page would freeze that. */
  | { kind: "long" }
  | { kind: "post"; post: Post }
  | { kind: "moves"; chain: string };

/** A solver's log has a line for every step, and judging them all would freeze the page. */
export function looksLikeLog(text: string): boolean {
  const isLong = text.length <= LONGEST_POST && text.split("\n").length >= FEWEST_LINES_OF_LOG;
  return isLong && Boolean(find_chain(text));
}

/** The text as a post, if it has a grid. */
function postIn(text: string): Post | undefined {
  try {
    return postOf(text);
  } catch (error) {
    // A grid that is there but wrong has a place in the text.
    const { at, code } = error as LensError;
    if (at || code === "too-large") throw error;
    return undefined;
  }
}

/** A puzzle may come with moves in a notation that is not known. Without them it is no post. */
function unreadPostIn(text: string): Post | undefined {
  try {
    const post = postOf(text);
    return post.moves.length ? post : undefined;
  } catch {
    return undefined;
  }
}

/** It throws if the text is none of them. */
export function readPasted(text: string): Pasted {
  const chain = find_chain(text);
  if (chain) {
    const post = postIn(text);
    return post ? { kind: "post", post } : { kind: "moves", chain };
  }
  if (text.length > LONGEST_POST) return { kind: "long" };
  const collection = read_collection(text);
  const post = collection.puzzles.length === 1 && unreadPostIn(text);
  return post ? { kind: "post", post } : { kind: "puzzles", collection };
}
