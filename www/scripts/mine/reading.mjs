// Small questions about positions and steps.

import { cellIndex } from "../../src/cell-names.js";

/** @import { Link, Position, Step } from "sudoku-lens" */

/** @param {Step} step @returns {string[]} */
export function conclusionsOf({ placements, eliminations }) {
  return [...placements.map((mark) => `+${mark}`), ...eliminations.map((mark) => `-${mark}`)].sort();
}

/** All the pencil marks in the cell of one, such as "147". @param {Position} position @param {string} mark */
export function marksBeside({ candidates }, mark) {
  return candidates[cellIndex(mark.slice(1))] ?? "";
}

/** The cell or house that makes a link hold. @param {Link} link @returns {string | undefined} */
export function memberOf({ because }) {
  return because && "member" in because ? because.member : undefined;
}
