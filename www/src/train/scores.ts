// How well each technique is going.

import type { TechniqueId } from "sudoku-lens";
import type { Attempt, Skill, Training } from "./training.ts";

/** Only the latest attempts say how things stand now. */
export const RECENT = 10;
const WEAK_BELOW = 0.7;
const MOST_WEAK_SPOTS = 3;

const WORTH: Record<Attempt["outcome"], number> = {
  right: 1,
  other: 1,
  helped: 0.5,
  lucky: 0.25,
  missed: 0,
  stumbled: 0,
};

/** From 0 to 1. */
export function accuracyOf({ attempts }: Skill): number {
  const recent = attempts.slice(-RECENT);
  return recent.length ? recent.reduce((total, { outcome }) => total + WORTH[outcome], 0) / recent.length : 1;
}

/** The median, of the exercises that were not missed. */
export function secondsOf({ attempts }: Skill): number | undefined {
  const times = attempts.slice(-RECENT).flatMap(({ outcome, seconds }) => (WORTH[outcome] ? [seconds] : []));
  return times.sort((a, b) => a - b)[Math.floor(times.length / 2)];
}

export function attempted({ skills }: Training): [TechniqueId, Skill][] {
  return (Object.entries(skills) as [TechniqueId, Skill][]).filter(([, { attempts }]) => attempts.length);
}

/** The weakest first. One missed exercise makes no weak spot, but being stuck in a game does. */
export function weakSpots(training: Training): TechniqueId[] {
  const isTelling = ({ attempts }: Skill): boolean =>
    attempts.length > 2 || attempts.some(({ outcome }) => outcome === "stumbled");
  return attempted(training)
    .filter(([, skill]) => isTelling(skill) && accuracyOf(skill) < WEAK_BELOW)
    .sort(([, a], [, b]) => accuracyOf(a) - accuracyOf(b))
    .slice(0, MOST_WEAK_SPOTS)
    .map(([id]) => id);
}
