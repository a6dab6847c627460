// The training in this browser. Storage is read before every change, because other tabs add to it.

import type { Exercise } from "../exercise/state.ts";
import { progressOf, saveProgress } from "../learn/progress.ts";
import { askToPersist, KEYS, recall, remember } from "../storage.ts";
import { ROUTE } from "./route.ts";
import { merged, trainingIn, VERSION, withLessons } from "./stored.ts";
import { type Day, hasRecorded, record, type Training } from "./training.ts";

const DAY_MS = 86_400_000;

/** What storage would not take. It lasts until the page is left. */
let unsaved: Training | undefined;

export function today(now: Date = new Date()): Day {
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;
}

/** A later release's record is neither read nor written over. */
function isOurs({ version = VERSION }: Record<string, unknown>): boolean {
  return version === VERSION;
}

export function isTrainingKept(): boolean {
  return !unsaved;
}

export function loadTraining(): Training {
  const stored = recall(KEYS.training);
  const training = unsaved ?? trainingIn(isOurs(stored) ? stored : {});
  return withLessons(
    training,
    ROUTE.map((id) => [id, progressOf(id)]),
  );
}

export function changeTraining(change: (training: Training) => Training): void {
  const training = change(loadTraining());
  const isStored =
    isOurs(recall(KEYS.training)) && remember(KEYS.training, { version: VERSION, ...training });
  unsaved = isStored ? undefined : training;
  askToPersist();
}

/** A position that was answered counts in its lesson too. */
export function recordExercise(exercise: Exercise): void {
  if (hasRecorded(loadTraining(), exercise)) return;
  changeTraining((training) => record(training, exercise, today()));
  const { technique, outcome, isChecked, purpose } = exercise;
  if (outcome && isChecked && purpose !== "check")
    saveProgress(technique, { solved: progressOf(technique).solved + 1 });
}

/** Takes in a backup's record. */
export function mergeTraining(stored: Record<string, unknown>): void {
  if (stored.version === VERSION) changeTraining((here) => merged(here, trainingIn(stored)));
}
