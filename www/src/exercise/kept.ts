// The exercise that is open in each place, so that it outlasts a reload or a visit to the solver.

import { read_sheet } from "sudoku-lens";
import { KEYS, recall, remember } from "../storage.ts";
import { hintsOf } from "./hints.ts";
import { verdictOn } from "./judge.ts";
import { type Exercise, roundOf } from "./state.ts";

const VERSION = 1;

/** `place` is a lesson's id, or one of the trainer's. */
export function keepExercise(place: string, exercise: Exercise | undefined): void {
  remember(KEYS.exercises, { [place]: exercise && { version: VERSION, ...exercise } });
}

/** There is none if the record is damaged, or is a later release's. */
export function keptExercise(place: string): Exercise | undefined {
  const { version, ...exercise } = Object(recall(KEYS.exercises)[place]);
  try {
    const works =
      roundOf(exercise).steps.length &&
      read_sheet(exercise.sheet) &&
      verdictOn(exercise) &&
      hintsOf(exercise);
    const isWhole = [exercise.marks, exercise.cells, exercise.nodes].every(Array.isArray);
    return version === VERSION && works && isWhole && Number.isFinite(exercise.seconds)
      ? exercise
      : undefined;
  } catch {
    return undefined;
  }
}
