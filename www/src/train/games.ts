// The trainer's dealings with the solver page's games.

import { read_sheet } from "sudoku-lens";
import { Searcher } from "sudoku-lens/searcher";
import { writeFragment } from "sudoku-lens/ui";
import { randomSeed } from "../seed.ts";
import { Shelf } from "../solver/keeping/shelf.js";
import { dealtGame } from "../solver/state/game.js";
import { changeTraining, loadTraining } from "./kept.ts";
import { STAGES, type Stage, taughtBy } from "./route.ts";
import { finishPuzzle } from "./training.ts";

export const shelf: Shelf = new Shelf(() => localStorage);

const searcher = new Searcher();

export function noteSolvedPuzzles(): void {
  const { puzzles } = loadTraining();
  for (const { id } of STAGES) {
    const puzzle = puzzles[id];
    const game = puzzle?.isDone ? undefined : shelf.take(puzzle?.game);
    const digits = game && read_sheet(game.now.sheet).position?.digits;
    if (digits && !digits.includes(".")) changeTraining((training) => finishPuzzle(training, id));
  }
}

/** Makes the stage's puzzle the solver's game, or takes it up again, and returns the address that opens it. */
export async function readyPuzzle(stage: Stage): Promise<string> {
  const begun = shelf.take(loadTraining().puzzles[stage.id]?.game);
  if (begun) {
    shelf.resumeWith({ game: begun.id });
    return "../";
  }
  const seed = randomSeed();
  const { puzzle } = await searcher.run("generate", { technique: stage.goal, within: taughtBy(stage), seed });
  const game = dealtGame(puzzle);
  const { id, isSaved } = shelf.put(game);
  changeTraining((training) => ({
    ...training,
    puzzles: { ...training.puzzles, [stage.id]: { game: id, isDone: false } },
  }));
  return isSaved ? "../" : `../${writeFragment({ sheet: game.start, "hide-answer": "true" })}`;
}
