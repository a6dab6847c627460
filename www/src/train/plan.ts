// The one next thing for a learner to do.

import type { TechniqueId } from "sudoku-lens";
import { isSingle } from "../exercise/round.ts";
import type { Help, Order, Purpose } from "../exercise/state.ts";
import { ROUTE, STAGES, type Stage } from "./route.ts";
import { accuracyOf } from "./scores.ts";
import {
  type Day,
  isLearnt,
  isPlaced,
  probeOf,
  STEPS,
  sittingOn,
  skillOf,
  type Training,
} from "./training.ts";

export const SITTING = { seconds: 600, exercises: 16 };

export type Next =
  | { kind: "placement" }
  /** With `puzzle`, it is a moment of the learner's own game. */
  | { kind: "exercise"; order: Order; puzzle?: string }
  | { kind: "puzzle"; stage: Stage }
  | { kind: "rest" };

/** Every later exercise and game has singles in it, so they need no review of their own for long. */
function reviewed(training: Training): TechniqueId[] {
  const learnt = (Object.keys(training.skills) as TechniqueId[]).filter(
    (id) => ROUTE.includes(id) && isLearnt(training, id),
  );
  const others = learnt.filter((id) => !isSingle(id));
  return others.length ? others : learnt;
}

function helpWith(training: Training, technique: TechniqueId): Help {
  const { step, rung } = skillOf(training, technique);
  if (step < STEPS.named) return step === STEPS.worked ? "worked" : "shown";
  return step < STEPS.learnt || rung === 0 || isSingle(technique) ? "named" : "mixed";
}

function orderOf(training: Training, technique: TechniqueId, purpose: Purpose): Order {
  const help = helpWith(training, technique);
  const others = help === "mixed" ? reviewed(training).filter((id) => id !== technique) : [];
  return { technique, help, purpose, others };
}

/** For a technique that the learner has chosen, and so knows the name of. */
export function practiceOrder(training: Training, technique: TechniqueId): Order {
  const isNew = skillOf(training, technique).step < STEPS.named;
  return { technique, help: isNew ? "shown" : "named", purpose: "practice", others: [] };
}

/** There is none at the end of the route. */
export function currentStage(training: Training): Stage | undefined {
  return STAGES.find(
    ({ id, techniques }) =>
      !training.puzzles[id]?.isDone || !techniques.every((it) => isLearnt(training, it)),
  );
}

/** The longest overdue first. */
export function dueOn(training: Training, day: Day): TechniqueId[] {
  const due = (id: TechniqueId): Day => skillOf(training, id).due;
  return reviewed(training)
    .filter((id) => due(id) <= day)
    .sort((a, b) => due(a) - due(b));
}

/** From 0 to 1. */
export function shareOfSitting(training: Training, today: Day): number {
  const { seconds, outcomes, extensions } = sittingOn(training, today);
  const spent = Math.max(seconds / SITTING.seconds, outcomes.length / SITTING.exercises);
  return Math.min(1, spent / (1 + extensions));
}

/** What there is to do, with reviews and what is new taking turns to come first. */
function choices(training: Training, today: Day): Extract<Next, { kind: "exercise" }>[] {
  const exercise = (technique: TechniqueId, purpose: Purpose): Extract<Next, { kind: "exercise" }> => ({
    kind: "exercise",
    order: orderOf(training, technique, purpose),
  });
  const moments = training.moments
    .filter(({ isDone, technique }) => !isDone && skillOf(training, technique).step >= STEPS.named)
    .map(({ technique, puzzle }) => ({ ...exercise(technique, "moment"), puzzle }));
  const old = [...moments, ...dueOn(training, today).map((id) => exercise(id, "review"))];
  const unlearnt = currentStage(training)?.techniques.filter((id) => !isLearnt(training, id)) ?? [];
  // A second technique is brought in only beside one that is well under way, so that the two can alternate.
  const isUnderWay = unlearnt[0] && skillOf(training, unlearnt[0]).attempts.length >= 2;
  const fresh = unlearnt.slice(0, isUnderWay ? 2 : 1).map((id) => exercise(id, "new"));
  return sittingOn(training, today).outcomes.length % 2 ? [...fresh, ...old] : [...old, ...fresh];
}

export function nextFor(training: Training, today: Day): Next {
  const { check } = training;
  if (!check) return { kind: "placement" };
  const probed = !isPlaced(training) && STAGES[probeOf(check)];
  if (probed)
    return {
      kind: "exercise",
      order: { technique: probed.goal, help: "named", purpose: "check", others: [] },
    };
  const [{ last, outcomes, extensions }, stage] = [sittingOn(training, today), currentStage(training)];
  const open = choices(training, today);
  // A worked example is followed by a try at it, even at the end of a sitting.
  const sequel = outcomes.at(-1) === "seen" && open.find(({ order }) => order.technique === last);
  if (sequel) return sequel;
  if (shareOfSitting(training, today) >= 1) return { kind: "rest" };
  const chosen = open.find(({ order }) => order.technique !== last) ?? open[0];
  if (chosen) return chosen;
  if (stage) return { kind: "puzzle", stage };
  const byWeakness = reviewed(training)
    .filter((id) => id !== last)
    .sort((a, b) => {
      const [one, other] = [skillOf(training, a), skillOf(training, b)];
      return accuracyOf(one) - accuracyOf(other) || one.at - other.at;
    });
  const weakest = extensions > 0 && byWeakness[0];
  return weakest ? { kind: "exercise", order: orderOf(training, weakest, "review") } : { kind: "rest" };
}
