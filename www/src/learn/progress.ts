import { askToPersist, KEYS, recall, remember } from "../storage.ts";

const KEY = KEYS.lessons;

/** Stored as JSON under each lesson's id. Fields may be added; none may change its meaning. */
export interface Progress {
  done: boolean;
  /** Practice positions answered without being shown the answer. */
  solved: number;
}

/** Only what storage would not take. Otherwise storage is asked each time, because other tabs add to it. */
const thisVisit = new Map<string, Progress>();

function progressIn(stored: unknown): Progress {
  const { done, solved } = Object(stored);
  return { done: done === true, solved: Number.isInteger(solved) && solved > 0 ? solved : 0 };
}

export function progressOf(lesson: string): Progress {
  return thisVisit.get(lesson) ?? progressIn(recall(KEY)[lesson]);
}

export function saveProgress(lesson: string, changes: Partial<Progress>): void {
  const progress = { ...progressOf(lesson), ...changes };
  const isStored = remember(KEY, { [lesson]: { ...Object(recall(KEY)[lesson]), ...progress } });
  if (isStored) thisVisit.delete(lesson);
  else thisVisit.set(lesson, progress);
  askToPersist();
}

/** Takes in progress that was made elsewhere, and keeps the further of the two for each lesson. */
export function mergeProgress(lessons: Record<string, unknown>): void {
  for (const [lesson, stored] of Object.entries(lessons)) {
    const [here, there] = [progressOf(lesson), progressIn(stored)];
    saveProgress(lesson, { done: here.done || there.done, solved: Math.max(here.solved, there.solved) });
  }
}
