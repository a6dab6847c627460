// A lesson's practice: exercises of its technique, which count in the trainer too.

import { init, type TechniqueId } from "sudoku-lens";
import { isCancellation } from "sudoku-lens/searcher";
import { fill, h, messageOf } from "sudoku-lens/ui";
import { dealFresh, dealMined } from "../exercise/dealer.ts";
import { keepExercise, keptExercise } from "../exercise/kept.ts";
import type { Exercise } from "../exercise/state.ts";
import { ExerciseView } from "../exercise/view.ts";
import { KEYS, whenChanged } from "../storage.ts";
import { loadTraining, recordExercise } from "../train/kept.ts";
import { practiceOrder } from "../train/plan.ts";
import { say } from "../words.ts";
import { progressOf } from "./progress.ts";

export async function startPractice(host: HTMLElement): Promise<void> {
  await init();
  const technique = host.dataset.technique as TechniqueId;
  const mined: string[] = JSON.parse(host.dataset.positions ?? "[]");
  // The bank is in order of clarity, so a returning learner carries on with harder ones.
  let turn = progressOf(technique).solved;
  const score = h("p", { class: "quiet" });
  const showScore = (): void => {
    score.textContent = say("positions-solved", { count: progressOf(technique).solved });
  };
  const keep = (exercise: Exercise): void => {
    if (exercise.outcome) recordExercise(exercise);
    keepExercise(technique, exercise);
    showScore();
  };
  const deal = async (): Promise<Exercise> => {
    const [order, position] = [practiceOrder(loadTraining(), technique), mined[turn++ % mined.length]];
    return position ? dealMined(order, position) : dealFresh(order);
  };
  const next = async (left: Exercise): Promise<void> => {
    recordExercise(left);
    try {
      const exercise = await deal();
      keep(exercise);
      view.show(exercise);
      view.element.scrollIntoView({ block: "nearest" });
    } catch (error) {
      if (!isCancellation(error)) score.textContent = messageOf(error);
    }
  };
  const first = keptExercise(technique) ?? (await deal());
  const view = new ExerciseView(first, { keep, next });
  keep(first);
  whenChanged(KEYS.exercises, () => {
    const kept = keptExercise(technique);
    if (kept) view.show(kept);
    showScore();
  });
  fill(host, view.element, score);
}
