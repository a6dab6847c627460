// Reading and comparing the lists that the API returns. The page, the build and the miner share it.
// This is JavaScript because Node runs the miner as it is.

import { premises } from "sudoku-lens";
import { cellIndex, cellName } from "../cell-names.js";

/** @import { Candidate, Position, Step } from "sudoku-lens" */

/** @type {(candidate: Candidate) => string} */
export const cellOf = (candidate) => candidate.slice(1);

/** @param {Position} position @returns {Candidate[]} */
export function marksOf({ candidates }) {
  return candidates.flatMap((digits, index) => [...digits].map((digit) => digit + cellName(index)));
}

/** A cell's pencil marks, such as "147". @type {(position: Position, cell: string) => string} */
export const digitsIn = ({ candidates }, cell) => candidates[cellIndex(cell)] ?? "";

/** All the pencil marks in the cell of one. @type {(position: Position, mark: Candidate) => string} */
export const marksBeside = (position, mark) => digitsIn(position, cellOf(mark));

/** Such as ["+2r1c2", "-5r3c4"], in a fixed order. @param {Step} step @returns {string[]} */
export function conclusionsOf({ placements, eliminations }) {
  return [...placements.map((mark) => `+${mark}`), ...eliminations.map((mark) => `-${mark}`)].sort();
}

/** @type {(member: string) => boolean} */
export const isCell = (member) => member.startsWith("r");

/** @param {Step} step @returns {string[]} */
export function patternCells(step) {
  const marks = step.graph.nodes.flatMap(({ candidates }) => candidates);
  return [...new Set([...marks.map(cellOf), ...premises(step).filter(isCell)])];
}
