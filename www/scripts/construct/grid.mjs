// Rows, columns and boxes by cell number, for laying out a pattern.

import { init, peers } from "sudoku-lens";
import { ALL_CELLS, cellIndex } from "../../src/cell-names.js";

export { DIGITS } from "../../src/cell-names.js";

/** @typedef {{ cell: number, digit: string }} Mark */
/** Gives the number of a cell's row, column or box. @typedef {(cell: number) => number} HouseKind */

/** @type {(count: number) => number[]} */
export const upTo = (count) => [...Array(count).keys()];

export const CELLS = upTo(81);

/** @type {HouseKind} */
export const rowOf = (cell) => Math.floor(cell / 9);
/** @type {HouseKind} */
export const columnOf = (cell) => cell % 9;
/** @type {(cell: number) => number} */
export const bandOf = (cell) => Math.floor(cell / 27);
/** @type {(cell: number) => number} */
export const stackOf = (cell) => Math.floor(columnOf(cell) / 3);
/** @type {HouseKind} */
export const boxOf = (cell) => 3 * bandOf(cell) + stackOf(cell);

/** @type {(row: number, column: number) => number} */
export const cellAt = (row, column) => 9 * row + column;

/** @type {(rows: number[], columns: number[]) => number[]} */
export const crossings = (rows, columns) =>
  rows.flatMap((row) => columns.map((column) => cellAt(row, column)));

await init();
const PEERS = ALL_CELLS.map((cell) => peers(cell).map(cellIndex));

/** @type {(cell: number) => number[]} */
export const peersOf = (cell) => PEERS[cell] ?? [];

/** @type {(one: number, other: number) => boolean} */
export const sees = (one, other) => peersOf(one).includes(other);

/** @type {(digits: string[], cells: number[]) => Mark[]} */
export const marksIn = (digits, cells) => cells.flatMap((cell) => digits.map((digit) => ({ cell, digit })));

/** @template T @param {T[]} items @param {T[]} unwanted @returns {T[]} */
export const without = (items, unwanted) => items.filter((item) => !unwanted.includes(item));

/** @type {(solution: string, cells: number[]) => string[]} */
export const digitsAt = (solution, cells) => cells.map((cell) => solution.charAt(cell));

/** Whether the digits so far leave room for the mark. @param {string[]} digits @param {Mark} mark */
export const allows = (digits, { cell, digit }) =>
  digits[cell] === "." && peersOf(cell).every((peer) => digits[peer] !== digit);
