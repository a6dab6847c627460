// The pages that a story can start from.

import { decode, type Move, type Page, read_sheet, type Sheet, type Step } from "sudoku-lens";
import type { Timeline } from "../timeline.js";
import { appliedSteps, type Game } from "./game.js";
import { keyMovesOf } from "./post.js";

/** There is none while the sheet breaks the rules. */
export function pageAt({ sheet, step }: { sheet: Sheet; step?: Step }): Page | undefined {
  const { position, markup } = read_sheet(sheet);
  return position && { position: position.text, step, markup };
}

/** A reader wants the puzzle first, to try it. */
function afterThePuzzle(givens: string, pages: Page[]): Page[] {
  return [{ position: givens }, ...pages];
}

/** A solution's singles are not worth a page each, unless they are all that it has. */
export function pagesOfMoves(game: Game, isRoutine: (step: Step) => boolean): Page[] {
  const moves = appliedSteps(game).map(({ step, before }) => ({ sheet: before, step: decode(step).step }));
  const keyMoves = moves.filter(({ step }) => !isRoutine(step));
  const pages = (keyMoves.length ? keyMoves : moves).flatMap((move) => pageAt(move) ?? []);
  return afterThePuzzle(read_sheet(game.now.sheet).givens, pages);
}

export function pagesOfPath(timeline: Timeline): Page[] {
  const { path, keySteps } = timeline;
  const pages = keySteps.map((index) => ({ position: timeline.at(index).text, step: path.steps[index] }));
  return afterThePuzzle(timeline.at(0).givens, [...pages, { position: timeline.at(path.steps.length).text }]);
}

/** A move that does not hold has no page. A log opens with its puzzle, and leaves out its basics. */
export function pagesOfPost(moves: Move[]): Page[] {
  const pagesOf = (chosen: Move[]): Page[] =>
    chosen.flatMap(({ position, step }) => (step ? [{ position: position.text, step }] : []));
  const keys = keyMovesOf(moves);
  if (!moves[0] || keys.length === moves.length) return pagesOf(moves);
  const keyPages = pagesOf(moves.filter((_, index) => keys.includes(index)));
  return afterThePuzzle(moves[0].position.text, keyPages.length ? keyPages : pagesOf(moves));
}
