// Plans for patterns that cannot be filled. The solution fills all but one of the cells with the pattern's
// digits, and has a guardian in the last.

import {
  boxOf,
  CELLS,
  columnOf,
  crossings,
  DIGITS,
  marksIn,
  peersOf,
  rowOf,
  sees,
  upTo,
  without,
} from "./grid.mjs";

/** @import { Plan } from "./dig.mjs" */
/** @import { Random } from "./random.mjs" */

/** @typedef {"one-cell" | "one-digit" | "scattered"} Guardians */

/** @param {string} solution @param {number[]} cells @param {string[]} digits @param {Guardians} guardians
 * @param {Random} random @returns {Plan | undefined} */
function guarded(solution, cells, digits, guardians, random) {
  const [odd, ...more] = cells.filter((cell) => !digits.includes(solution.charAt(cell)));
  if (odd === undefined || more.length) return undefined;
  const extras = marksIn(without(DIGITS, digits), without(cells, [odd]));
  const sameDigit = extras.filter(({ digit }) => digit === solution[odd]);
  const decoys = {
    "one-cell": [],
    "one-digit": random.some(sameDigit, 1),
    scattered: random.some(extras, 1 + random.below(2)),
  }[guardians];
  const unwanted = guardians === "one-digit" ? without(DIGITS, [...digits, solution.charAt(odd)]) : [];
  return {
    solution,
    banned: [...without(extras, decoys), ...marksIn(unwanted, [odd])],
    kept: [...marksIn(digits, cells), ...decoys],
  };
}

/** The six ways to take three cells of a box on different rows and columns.
 * @param {number} box @returns {{ cells: number[], rises: boolean }[]} */
function diagonalsOf(box) {
  const inside = CELLS.filter((cell) => boxOf(cell) === box);
  return [true, false].flatMap((rises) =>
    upTo(3).map((shift) => ({
      rises,
      cells: inside.filter((cell) => (columnOf(cell) + (rises ? 1 : 2) * rowOf(cell)) % 3 === shift),
    })),
  );
}

const DIAGONALS = upTo(9).map(diagonalsOf);

/** @param {Guardians} guardians @returns {(solution: string, random: Random) => Plan | undefined} */
export const tridagon = (guardians) => (solution, random) => {
  const digits = random.some(DIGITS, 3);
  const thirds = () => random.some([0, 3, 6], 2);
  const countIn = (/** @type {number[]} */ cells) =>
    cells.filter((cell) => digits.includes(solution.charAt(cell))).length;
  const chosen = crossings(thirds(), thirds()).flatMap(
    (corner) => random.one(DIAGONALS[boxOf(corner)]?.filter(({ cells }) => countIn(cells) >= 2) ?? []) ?? [],
  );
  if (chosen.length < 4 || chosen.filter(({ rises }) => rises).length % 2 === 0) return undefined;
  const cells = chosen.flatMap((diagonal) => diagonal.cells);
  return guarded(solution, cells, digits, guardians, random);
};

/** A walk over the two digits, closed by a cell that sees both its ends.
 * @param {number} size @param {Guardians} guardians
 * @returns {(solution: string, random: Random) => Plan | undefined} */
export const oddagon = (size, guardians) => (solution, random) => {
  const digits = random.some(DIGITS, 2);
  const holders = CELLS.filter((cell) => digits.includes(solution.charAt(cell)));
  const cells = random.some(holders, 1);
  for (let length = 1; length < size; length++) {
    const onward = without(peersOf(cells.at(-1) ?? 0), cells);
    const isLast = length === size - 1;
    const fitting = onward.filter((cell) => (isLast ? sees(cell, cells[0] ?? 0) : holders.includes(cell)));
    cells.push(...random.some(fitting, 1));
  }
  const hasNoShortcut = cells.every((cell) => cells.filter((other) => sees(cell, other)).length === 2);
  return cells.length === size && hasNoShortcut
    ? guarded(solution, cells, digits, guardians, random)
    : undefined;
};
