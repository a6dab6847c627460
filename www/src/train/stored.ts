// The training as the browser's storage and a backup hold it.

import type { TechniqueId } from "sudoku-lens";
import type { Progress } from "../learn/progress.ts";
import { STAGES } from "./route.ts";
import {
  type Attempt,
  MOST_ATTEMPTS,
  MOST_MOMENTS,
  type Moment,
  NO_SKILL,
  type Sitting,
  type Skill,
  STEPS,
  type Training,
} from "./training.ts";

export const VERSION = 1;
const OUTCOMES = ["right", "other", "helped", "lucky", "missed", "stumbled"];
/** So many positions solved in a lesson are as good as the trainer's own steps. */
const SOLVED_WHEN_LEARNT = 3;

const count = (value: unknown): number =>
  Number.isFinite(value) ? Math.max(0, Math.round(value as number)) : 0;
const items = (value: unknown): Record<string, unknown>[] => (Array.isArray(value) ? value.map(Object) : []);

function mapped<T>(record: unknown, read: (value: Record<string, unknown>) => T): Record<string, T> {
  return Object.fromEntries(Object.entries(Object(record)).map(([key, value]) => [key, read(Object(value))]));
}

function skillIn({ step, rung, due, at, attempts }: Record<string, unknown>): Skill {
  const whole = items(attempts).filter(({ outcome }) => OUTCOMES.includes(String(outcome)));
  const read = whole.map(
    (it) => ({ at: count(it.at), outcome: it.outcome, seconds: count(it.seconds) }) as Attempt,
  );
  return {
    step: count(step),
    rung: count(rung),
    due: count(due),
    at: count(at),
    attempts: read.slice(-MOST_ATTEMPTS),
  };
}

function sittingIn({ day, seconds, outcomes, extensions, last }: Record<string, unknown>): Sitting {
  const counts = { day: count(day), seconds: count(seconds), extensions: count(extensions) };
  return {
    ...counts,
    outcomes: Array.isArray(outcomes) ? outcomes : [],
    last: last as TechniqueId | undefined,
  };
}

/** Whatever is damaged is left out, and the rest is kept. */
export function trainingIn({ check, skills, puzzles, moments, sitting }: Record<string, unknown>): Training {
  const stage = (value: unknown): number => Math.min(count(value), STAGES.length);
  const isMoment = ({ puzzle, technique }: Record<string, unknown>): boolean =>
    typeof puzzle === "string" && typeof technique === "string";
  return {
    check: check ? { low: stage(Object(check).low), high: stage(Object(check).high) } : undefined,
    skills: mapped(skills, skillIn),
    puzzles: mapped(puzzles, ({ game, isDone }) => ({
      game: typeof game === "string" ? game : undefined,
      isDone: isDone === true,
    })),
    moments: items(moments).filter(isMoment).slice(-MOST_MOMENTS) as unknown as Moment[],
    sitting: sittingIn(Object(sitting)),
  };
}

/** A lesson that was done or practised spares the learner the steps that it has covered. */
export function withLessons(training: Training, lessons: [TechniqueId, Progress][]): Training {
  const skills = { ...training.skills };
  for (const [id, { done, solved }] of lessons) {
    const skill = skills[id] ?? NO_SKILL;
    const step = solved >= SOLVED_WHEN_LEARNT ? STEPS.learnt : STEPS.named;
    // Once the trainer has seen them at it, its own record is the better one.
    if ((done || solved) && skill.step === STEPS.worked) skills[id] = { ...skill, step, rung: 1 };
  }
  return { ...training, skills };
}

function mergedSkill(one: Skill, other: Skill = NO_SKILL): Skill {
  const attempts = new Map([...one.attempts, ...other.attempts].map((attempt) => [attempt.at, attempt]));
  const isLater = other.at > one.at || (other.at === one.at && other.step > one.step);
  const inOrder = [...attempts.values()].sort((a, b) => a.at - b.at);
  return { ...(isLater ? other : one), attempts: inOrder.slice(-MOST_ATTEMPTS) };
}

/** Two records of one learner: every attempt of either, and the later standing in each technique. */
export function merged(here: Training, there: Training): Training {
  const skills = { ...there.skills };
  for (const [id, skill] of Object.entries(here.skills) as [TechniqueId, Skill][])
    skills[id] = mergedSkill(skill, there.skills[id]);
  const puzzles = { ...there.puzzles, ...here.puzzles };
  for (const { id } of STAGES) if (there.puzzles[id]?.isDone) puzzles[id] = there.puzzles[id];
  const unknown = there.moments.filter(
    ({ puzzle }) => !here.moments.some((known) => known.puzzle === puzzle),
  );
  const isFurther =
    there.check && there.check.low >= (here.check?.low ?? 0) && there.check.low >= there.check.high;
  return {
    check: isFurther ? there.check : (here.check ?? there.check),
    skills,
    puzzles,
    moments: [...unknown, ...here.moments].slice(-MOST_MOMENTS),
    sitting: there.sitting.day > here.sitting.day ? there.sitting : here.sitting,
  };
}
