// A trait is a form that a step's name does not tell apart. It is always worked out from the step,
// by the miner to choose examples and by the build to check them, and is never stored.

import { ANY_NEAR_MISS, NEAR_MISS_TRAITS } from "./of-near-misses.js";
import { PATTERN_TRAITS } from "./of-patterns.js";
import { STEP_TRAITS } from "./of-steps.js";

/** @import { Position, Step } from "sudoku-lens" */
/** @import { Damage } from "./of-near-misses.js" */

/** @param {Position} position @param {Step} step @returns {string[]} */
export function traitsOf(position, step) {
  const tests = Object.entries(STEP_TRAITS[step.technique] ?? PATTERN_TRAITS[step.technique] ?? {});
  return tests.filter(([, test]) => test(step, position)).map(([trait]) => trait);
}

/** Those of the example, and those of the change.
 * @param {Position} position @param {Step} step @param {Damage} damage @returns {string[]} */
export function traitsOfNearMiss(position, step, damage) {
  const tests = Object.entries({ ...ANY_NEAR_MISS, ...NEAR_MISS_TRAITS[step.technique] });
  const own = tests.filter(([, test]) => test(damage, step, position)).map(([trait]) => trait);
  return [...traitsOf(position, step), ...own];
}
