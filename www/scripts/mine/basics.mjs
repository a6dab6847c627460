// The moves that a player makes before looking for any pattern.

import { apply, parse, solve } from "sudoku-lens";

/** @import { Position, TechniqueId } from "sudoku-lens" */

/** @type {TechniqueId[]} */
export const SINGLES = ["full-house", "hidden-single", "naked-single"];

/** @type {TechniqueId[]} */
export const BASICS = [
  ...SINGLES,
  "pointing",
  "claiming",
  "naked-pair",
  "hidden-pair",
  "naked-triple",
  "hidden-triple",
  "naked-quad",
  "hidden-quad",
];

/** @param {string} puzzle @returns {Position} */
export function afterBasics(puzzle) {
  let [position] = /** @type {[Position]} */ (parse(puzzle));
  for (const step of solve(puzzle, { techniques: BASICS }).steps) position = apply(position.text, step);
  return position;
}
