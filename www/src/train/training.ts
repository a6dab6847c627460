// All that the trainer knows of a learner, and how an exercise changes it. Nothing here has a DOM or a clock.

import type { TechniqueId } from "sudoku-lens";
import type { Exercise, Outcome } from "../exercise/state.ts";
import { STAGES, type StageId } from "./route.ts";

/** A technique's steps: one worked example, one partly shown, and two that are only named. */
export const STEPS = { worked: 0, shown: 1, named: 2, learnt: 4 } as const;
/** The days until the next review, from each rung. A miss goes back to the first. */
const LADDER = [0, 1, 3, 7, 16, 35, 80];
export const MOST_ATTEMPTS = 30;
export const MOST_MOMENTS = 40;
/** Where a technique starts that the placement check has passed over. */
const PLACED_RUNG = 3;

/** Counted in the learner's own calendar. */
export type Day = number;

export interface Attempt {
  /** In milliseconds since 1970. It also tells the attempt from any other. */
  at: number;
  /** "stumbled" is from a game, and has no time. */
  outcome: Exclude<Outcome, "seen"> | "stumbled";
  seconds: number;
}

export interface Skill {
  step: number;
  rung: number;
  due: Day;
  /** When the exercise was dealt that last changed it. */
  at: number;
  /** Oldest first. */
  attempts: Attempt[];
}

/** Where the learner stumbled in a game of their own. */
export interface Moment {
  puzzle: string;
  technique: TechniqueId;
  isDone: boolean;
}

export interface Sitting {
  day: Day;
  seconds: number;
  outcomes: Outcome[];
  /** How many times over the learner has asked for more. */
  extensions: number;
  last?: TechniqueId;
}

export interface Training {
  /** The stages below `low` are known, and those from `high` are not. They meet when the learner is placed. */
  check?: { low: number; high: number };
  skills: Partial<Record<TechniqueId, Skill>>;
  /** Each stage's whole puzzle: its game's id, and whether it is behind the learner. */
  puzzles: Partial<Record<StageId, { game?: string; isDone: boolean }>>;
  moments: Moment[];
  sitting: Sitting;
}

export const NO_SKILL: Skill = { step: 0, rung: 0, due: 0, at: 0, attempts: [] };
const NO_SITTING: Sitting = { day: 0, seconds: 0, outcomes: [], extensions: 0 };
export const UNTRAINED: Training = { skills: {}, puzzles: {}, moments: [], sitting: NO_SITTING };

export function skillOf({ skills }: Training, technique: TechniqueId): Skill {
  return skills[technique] ?? NO_SKILL;
}

export function isLearnt(training: Training, technique: TechniqueId): boolean {
  return skillOf(training, technique).step >= STEPS.learnt;
}

export function sittingOn({ sitting }: Training, day: Day): Sitting {
  return sitting.day === day ? sitting : { ...NO_SITTING, day };
}

export function isPlaced({ check }: Training): boolean {
  return check !== undefined && check.low >= check.high;
}

/** The index of the stage that the check asks about next. It halves what is left. */
export function probeOf({ low, high }: { low: number; high: number }): number {
  return Math.floor((low + high - 1) / 2);
}

function withSkill(training: Training, technique: TechniqueId, skill: Skill): Training {
  return { ...training, skills: { ...training.skills, [technique]: skill } };
}

function withAttempt(skill: Skill, attempt: Attempt): Skill {
  return { ...skill, attempts: [...skill.attempts, attempt].slice(-MOST_ATTEMPTS) };
}

export function startCheck(training: Training): Training {
  return { ...training, check: { low: 0, high: STAGES.length } };
}

/** The stages before that one count as learnt. Their reviews come a day apart, and find any gap. */
export function placeAt(training: Training, index: number, today: Day): Training {
  const passed = STAGES.slice(0, index);
  let placed: Training = { ...training, check: { low: index, high: index } };
  for (const [days, technique] of passed
    .flatMap(({ techniques }) => techniques)
    .toReversed()
    .entries()) {
    const known = {
      ...skillOf(placed, technique),
      step: STEPS.learnt,
      rung: PLACED_RUNG,
      due: today + 1 + days,
    };
    if (!isLearnt(placed, technique)) placed = withSkill(placed, technique, known);
  }
  return passed.reduce((so, { id }) => finishPuzzle(so, id), placed);
}

export function finishPuzzle(training: Training, stage: StageId): Training {
  return {
    ...training,
    puzzles: { ...training.puzzles, [stage]: { ...training.puzzles[stage], isDone: true } },
  };
}

export function extendSitting(training: Training, today: Day): Training {
  const sitting = sittingOn(training, today);
  return { ...training, sitting: { ...sitting, extensions: sitting.extensions + 1 } };
}

function afterCheck(training: Training, outcome: Outcome, today: Day): Training {
  const { check } = training;
  if (!check || isPlaced(training)) return training;
  const probe = probeOf(check);
  const isKnown = outcome === "right" || outcome === "other";
  const narrowed = isKnown ? { ...check, low: probe + 1 } : { ...check, high: probe };
  return narrowed.low < narrowed.high
    ? { ...training, check: narrowed }
    : placeAt(training, narrowed.low, today);
}

function onRung(skill: Skill, wanted: number, today: Day): Skill {
  const rung = Math.min(wanted, LADDER.length - 1);
  return { ...skill, rung, due: today + (LADDER[rung] ?? 0) };
}

function whileLearning(skill: Skill, outcome: Outcome, today: Day): Skill {
  if (outcome === "missed") return { ...skill, step: Math.max(STEPS.shown, skill.step - 1) };
  const step = Math.max(STEPS.shown, skill.step) + Number(outcome === "right");
  return step < STEPS.learnt ? { ...skill, step } : onRung({ ...skill, step }, 1, today);
}

/** Practice before a review is due climbs no rung. Anything short of right or wrong is asked again tomorrow. */
function onceLearnt(skill: Skill, outcome: Outcome, today: Day): Skill {
  if (outcome === "missed") return onRung(skill, 0, today);
  if (skill.due > today) return skill;
  return outcome === "right" ? onRung(skill, skill.rung + 1, today) : { ...skill, due: today + 1 };
}

export function hasRecorded(training: Training, { technique, dealtAt }: Exercise): boolean {
  const { at, attempts } = skillOf(training, technique);
  return at === dealtAt || attempts.some((attempt) => attempt.at === dealtAt);
}

/** What counts of an exercise. One that is left untouched counts for nothing, except in the placement check. */
function outcomeOf({ outcome, blemish, purpose }: Exercise): Outcome | undefined {
  if (outcome) return outcome;
  if (blemish === "lucky") return blemish;
  return blemish || purpose === "check" ? "missed" : undefined;
}

function withLesson(training: Training, exercise: Exercise, outcome: Outcome, today: Day): Training {
  const { technique, purpose, dealtAt: at, seconds } = exercise;
  const before = { ...skillOf(training, technique), at };
  if (purpose === "check") return afterCheck(withSkill(training, technique, before), outcome, today);
  const skill = (isLearnt(training, technique) ? onceLearnt : whileLearning)(before, outcome, today);
  return withSkill(
    training,
    technique,
    outcome === "seen" ? skill : withAttempt(skill, { at, outcome, seconds: Math.round(seconds) }),
  );
}

/** Takes in an exercise that is over, or is being left. A second time changes nothing. */
export function record(training: Training, exercise: Exercise, today: Day): Training {
  if (hasRecorded(training, exercise)) return training;
  const [outcome, { technique, puzzle, purpose, seconds }] = [outcomeOf(exercise), exercise];
  const moments = training.moments.map((moment) =>
    moment.puzzle === puzzle ? { ...moment, isDone: true } : moment,
  );
  if (!outcome) return { ...training, moments };
  const taught = { ...withLesson(training, exercise, outcome, today), moments };
  if (purpose === "check" || purpose === "practice") return taught;
  const sitting = sittingOn(training, today);
  const outcomes = [...sitting.outcomes, outcome];
  return {
    ...taught,
    sitting: { ...sitting, seconds: sitting.seconds + Math.round(seconds), outcomes, last: technique },
  };
}

/** Each moment counts once, however often its game is reviewed. */
export function addMoments(training: Training, found: Omit<Moment, "isDone">[], now: number): Training {
  const fresh = found.filter(({ puzzle }) => !training.moments.some((known) => known.puzzle === puzzle));
  const moments = [...training.moments, ...fresh.map((moment) => ({ ...moment, isDone: false }))];
  return fresh.reduce(
    (so, { technique }, index) =>
      withSkill(
        so,
        technique,
        withAttempt(skillOf(so, technique), { at: now + index, outcome: "stumbled", seconds: 0 }),
      ),
    { ...training, moments: moments.slice(-MOST_MOMENTS) },
  );
}
