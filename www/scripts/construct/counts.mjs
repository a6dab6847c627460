// Plans for counts that come out even. If each digit's kind of cover is fixed beforehand, the true digits
// name as many covers as there are members, and every mark outside those covers is banned.

import {
  boxOf,
  CELLS,
  cellAt,
  columnOf,
  crossings,
  DIGITS,
  digitsAt,
  marksIn,
  rowOf,
  upTo,
  without,
} from "./grid.mjs";

/** @import { HouseKind, Mark } from "./grid.mjs" */
/** @import { Plan } from "./dig.mjs" */
/** @import { Random } from "./random.mjs" */

/** Whether the mark's cover holds a true digit of the pattern.
 * @param {string} solution @param {number[]} cells @param {Mark} mark @param {HouseKind} kind */
const isCovered = (solution, cells, { cell, digit }, kind) =>
  cells.some((other) => solution[other] === digit && kind(other) === kind(cell));

/** One false mark in each cell keeps it open.
 * @param {string} solution @param {number[]} cells @param {(mark: Mark) => HouseKind} coverOf
 * @param {Random} random @returns {Plan} */
function coveringCells(solution, cells, coverOf, random) {
  const marks = marksIn(DIGITS, cells).filter(({ cell, digit }) => solution[cell] !== digit);
  const covered = marks.filter((mark) => isCovered(solution, cells, mark, coverOf(mark)));
  const kept = cells.flatMap((cell) => random.one(covered.filter((mark) => mark.cell === cell)) ?? []);
  return { solution, banned: without(marks, covered), kept };
}

/** Whether each house of one kind has just two of the digits in the cells.
 * @param {string} solution @param {number[]} cells @param {string[]} digits @param {HouseKind} kind */
function hasTwoEach(solution, cells, digits, kind) {
  const holders = cells.filter((cell) => digits.includes(solution.charAt(cell)));
  return cells.every((cell) => holders.filter((holder) => kind(holder) === kind(cell)).length === 2);
}

/** Four digits are covered by rows, and five by columns.
 * @param {string} solution @param {Random} random @returns {Plan | undefined} */
export function msls(solution, random) {
  const cells = crossings(random.some(upTo(9), 4), random.some(upTo(9), 4));
  const inRows = random.some(DIGITS, 4);
  if (![rowOf, columnOf].every((kind) => hasTwoEach(solution, cells, inRows, kind))) return undefined;
  return coveringCells(solution, cells, ({ digit }) => (inRows.includes(digit) ? rowOf : columnOf), random);
}

/** Two lines of different thirds of the grid. @type {(random: Random) => number[]} */
const linesApart = (random) => random.some(upTo(3), 2).map((third) => 3 * third + random.below(3));

/** Four digits are covered by boxes, and five by the loop's lines.
 * @param {string} solution @param {Random} random @returns {Plan | undefined} */
export function skLoop(solution, random) {
  const [rows, columns] = [linesApart(random), linesApart(random)];
  const corners = crossings(rows, columns);
  const inBoxes = random.some(without(DIGITS, digitsAt(solution, corners)), 4);
  const isOnRow = (/** @type {number} */ cell) => rows.includes(rowOf(cell));
  const cells = CELLS.filter(
    (cell) => corners.map(boxOf).includes(boxOf(cell)) && isOnRow(cell) !== columns.includes(columnOf(cell)),
  );
  /** @type {HouseKind} */
  const lineOf = (cell) => (isOnRow(cell) ? rowOf(cell) : 9 + columnOf(cell));
  if (![boxOf, lineOf].every((kind) => hasTwoEach(solution, cells, inBoxes, kind))) return undefined;
  const coverOf = (/** @type {Mark} */ { digit }) => (inBoxes.includes(digit) ? boxOf : lineOf);
  // A linking digit that one of its house's two pairs lacks could be counted in another house.
  const kept = cells.flatMap((cell) => {
    const mark = { cell, digit: solution.charAt(cell) };
    const shares = (/** @type {HouseKind} */ kind, /** @type {number} */ other) => kind(other) === kind(cell);
    const otherPair = cells.filter(
      (other) => shares(coverOf(mark), other) && shares(boxOf, other) !== shares(lineOf, other),
    );
    return [mark, ...marksIn([mark.digit], random.some(otherPair, 1))];
  });
  return { ...coveringCells(solution, cells, coverOf, random), kept };
}

/** As many digits as rows. Some columns cover them, and elsewhere their own cells do.
 * @param {number} size @returns {(solution: string, random: Random) => Plan | undefined} */
export const multiFish = (size) => (solution, random) => {
  const [rows, columns] = [random.some(upTo(9), size), random.some(upTo(9), size)];
  const [digits, crossed] = [random.some(DIGITS, size), crossings(rows, columns)];
  if (![rowOf, columnOf].every((kind) => hasTwoEach(solution, crossed, digits, kind))) return undefined;
  const isTrue = (/** @type {number} */ cell) => digits.includes(solution.charAt(cell));
  const isAllowed = (/** @type {Mark} */ mark) =>
    crossed.includes(mark.cell) ? isCovered(solution, crossed, mark, columnOf) : isTrue(mark.cell);
  const cells = crossings(rows, upTo(9));
  const banned = marksIn(digits, cells).filter((mark) => !isAllowed(mark));
  const kept = cells.filter(isTrue).map((cell) => ({ cell, digit: solution.charAt(cell) }));
  return { solution, banned, kept };
};

/** Each line has the digit of the other line's tip inside the corner's box.
 * @param {string} solution @param {Random} random @returns {Plan | undefined} */
export function fireworks(solution, random) {
  const corner = random.below(81);
  const [row, column] = [rowOf(corner), columnOf(corner)];
  const cells = [corner, cellAt(row, random.below(9)), cellAt(random.below(9), column)];
  const arms = [...crossings([row], upTo(9)), ...crossings(upTo(9), [column])];
  const outside = arms.filter((cell) => boxOf(cell) !== boxOf(corner));
  const [digits, others] = [digitsAt(solution, cells), without(outside, cells)];
  const isConfined = !digitsAt(solution, others).some((digit) => digits.includes(digit));
  if (others.length !== 10 || new Set(digits).size < 3 || !isConfined) return undefined;
  return { solution, banned: marksIn(digits, others), kept: marksIn(digits, cells) };
}
