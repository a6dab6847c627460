// A sheet with its undo history.

import type { Sheet } from "sudoku-lens";

const MOST_UNDOS = 300;

export interface Game {
  id: string;
  /** Oldest first. */
  past: Sheet[];
  sheet: Sheet;
  /** The next to be redone comes last. */
  future: Sheet[];
  /** The steps that were applied, oldest first. */
  log?: LoggedStep[];
  /** What its player has written about it, in stored form. */
  story?: string;
}

export interface LoggedStep {
  /** In stored form. */
  step: string;
  before: Sheet;
  after: Sheet;
}

/** The logged steps that have not been taken back. */
export function standingSteps({ past, sheet, log = [] }: Game): LoggedStep[] {
  const trail = [...past, sheet];
  return trail.flatMap(
    (here, index) => log.findLast(({ before, after }) => after === here && before === trail[index - 1]) ?? [],
  );
}

export function withStep(game: Game, step: string, after: Sheet): Game {
  return { ...withSheet(game, after), log: [...standingSteps(game), { step, before: game.sheet, after }] };
}

export function withSheet(game: Game, sheet: Sheet): Game {
  if (sheet === game.sheet) return game;
  return { ...game, past: [...game.past, game.sheet].slice(-MOST_UNDOS), sheet, future: [] };
}

export function undone(game: Game): Game {
  const sheet = game.past.at(-1);
  if (!sheet) return game;
  return { ...game, past: game.past.slice(0, -1), sheet, future: [...game.future, game.sheet] };
}

export function redone(game: Game): Game {
  const sheet = game.future.at(-1);
  if (!sheet) return game;
  return { ...game, past: [...game.past, game.sheet], sheet, future: game.future.slice(0, -1) };
}

/** Whether it holds anything more than a puzzle that was opened. */
export function isPlayed({ past, future, story }: Game): boolean {
  return past.length + future.length > 0 || story !== undefined;
}
