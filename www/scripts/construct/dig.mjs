// Chooses givens for a plan: one solution, the pattern in plain pencil marks, and no way in by the basics.

import { solutions, solve } from "sudoku-lens";
import { cellIndex } from "../../src/cell-names.js";
import { cellOf } from "../../src/learn/marks.js";
import { BASICS, SINGLES } from "../mine/basics.mjs";
import { allows, CELLS, peersOf, without } from "./grid.mjs";

/** @import { Candidate, TechniqueId } from "sudoku-lens" */
/** @import { Mark } from "./grid.mjs" */
/** @import { Random } from "./random.mjs" */

/**
 * A pattern, laid over a full grid.
 * @typedef {object} Plan
 * @property {string} solution
 * @property {Mark[]} banned Each would spoil the pattern, so a given must rule it out.
 * @property {Mark[]} kept Each must outlast the basics, or the pattern is a simpler one in disguise.
 */

const CLIMBS = 40;
/** How many givens are put back before each fresh dig. */
const SHAKE = 4;

/** @type {(plan: Plan, givens: number[]) => string[]} */
function digitsOf({ solution }, givens) {
  const digits = CELLS.map(() => ".");
  for (const cell of givens) digits[cell] = solution.charAt(cell);
  return digits;
}

/** @param {Plan} plan @param {number[]} givens */
function isSound(plan, givens) {
  const digits = digitsOf(plan, givens);
  return !plan.banned.some((mark) => allows(digits, mark)) && solutions(digits.join("")).count === "one";
}

/** Takes away each given in turn, if it can be spared.
 * @param {number[]} givens @param {(givens: number[]) => boolean} isEnough */
function thinned(givens, isEnough) {
  let left = givens;
  for (const cell of givens) {
    const fewer = without(left, [cell]);
    if (isEnough(fewer)) left = fewer;
  }
  return left;
}

/** @type {(candidate: Candidate) => Mark} */
const markOf = (candidate) => ({ cell: cellIndex(cellOf(candidate)), digit: candidate.charAt(0) });

/** The digits that some techniques place, and the marks that they erase.
 * @param {Plan} plan @param {number[]} givens @param {TechniqueId[]} techniques */
function playedOut(plan, givens, techniques) {
  const { steps } = solve(digitsOf(plan, givens).join(""), { techniques });
  const placed = steps.flatMap(({ placements }) => placements.map((candidate) => markOf(candidate).cell));
  const erased = steps.flatMap(({ eliminations }) => eliminations.map(markOf));
  return { digits: digitsOf(plan, [...givens, ...placed]), erased };
}

/** How many of the pattern's marks the basics take. @param {Plan} plan @param {number[]} givens */
function lossesOf(plan, givens) {
  const { digits, erased } = playedOut(plan, givens, BASICS);
  const isErased = (/** @type {Mark} */ { cell, digit }) =>
    erased.some((mark) => mark.cell === cell && mark.digit === digit);
  return plan.kept.filter((mark) => !allows(digits, mark) || isErased(mark)).length;
}

/** The cells that can be given without ruling out a mark of the pattern. @param {Plan} plan */
function givable({ solution, kept }) {
  const harmful = kept.flatMap(({ cell, digit }) => [
    cell,
    ...peersOf(cell).filter((peer) => solution[peer] === digit),
  ]);
  return without(CELLS, harmful);
}

/** Leaves to the player each given that singles would find. @param {Plan} plan @param {number[]} givens */
function published(plan, givens) {
  const reach = (/** @type {number[]} */ cells) => playedOut(plan, cells, SINGLES).digits.join("");
  const wanted = reach(givens);
  const fewest = thinned(givens, (fewer) => reach(fewer) === wanted);
  return digitsOf(plan, fewest).join("");
}

/** Whether giving all that can be given would do. @type {(plan: Plan) => boolean} */
export const isFeasible = (plan) => isSound(plan, givable(plan));

/** A puzzle from a feasible plan, unless it does not yield one soon.
 * @param {Plan} plan @param {Random} random */
export function dig(plan, random) {
  const allowed = givable(plan);
  let best = { givens: allowed, losses: plan.kept.length };
  for (let climb = 0; climb < CLIMBS && best.losses > 0; climb++) {
    const restored = random.some(without(allowed, best.givens), SHAKE);
    const givens = thinned([...random.shuffled(best.givens), ...restored], (fewer) => isSound(plan, fewer));
    const losses = lossesOf(plan, givens);
    if (losses <= best.losses) best = { givens, losses };
  }
  return best.losses ? undefined : published(plan, best.givens);
}
