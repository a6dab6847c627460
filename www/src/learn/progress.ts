import { recall, remember } from "../preferences.ts";

const KEY = "sudoku-lens:lessons";

/** Stored as JSON under each lesson's id. Fields may be added; none may change its meaning. */
export interface Progress {
  done: boolean;
  /** Practice positions answered without being shown the answer. */
  solved: number;
}

/** Only what storage would not take. Otherwise storage is asked each time, because other tabs add to it. */
const thisVisit = new Map<string, Progress>();

export function progressOf(lesson: string): Progress {
  const { done, solved } = Object(recall(KEY)[lesson]);
  return (
    thisVisit.get(lesson) ?? {
      done: done === true,
      solved: Number.isInteger(solved) && solved > 0 ? solved : 0,
    }
  );
}

export function saveProgress(lesson: string, changes: Partial<Progress>): void {
  const progress = { ...progressOf(lesson), ...changes };
  const isStored = remember(KEY, { [lesson]: { ...Object(recall(KEY)[lesson]), ...progress } });
  if (isStored) thisVisit.delete(lesson);
  else thisVisit.set(lesson, progress);
}
