// Plans for Junior Exocets whose base lies in a row.

import {
  bandOf,
  boxOf,
  CELLS,
  columnOf,
  crossings,
  DIGITS,
  digitsAt,
  marksIn,
  rowOf,
  sees,
  upTo,
  without,
} from "./grid.mjs";

/** @import { Plan } from "./dig.mjs" */
/** @import { Random } from "./random.mjs" */
/** @typedef {{ base: number[], targets: number[], companions: number[], lines: number[], band: number }} Frame */

/** The base beside a cell, with targets that the solution fills as the base.
 * @param {string} solution @param {number} beside @param {Random} random @returns {Frame | undefined} */
function frameBeside(solution, beside, random) {
  const band = bandOf(beside);
  const inBand = CELLS.filter((cell) => bandOf(cell) === band && cell !== beside);
  const base = inBand.filter((cell) => boxOf(cell) === boxOf(beside) && rowOf(cell) === rowOf(beside));
  const unseen = inBand.filter((cell) => !sees(cell, beside));
  const boxes = random.shuffled([...new Set(unseen.map(boxOf))]);
  const targets = base.flatMap((cell, index) =>
    unseen.filter((other) => solution[other] === solution[cell] && boxOf(other) === boxes[index]),
  );
  // Targets in different rows have two mirror cells each, which is the form that the lesson tells.
  if (new Set(targets.map(rowOf)).size < 2) return undefined;
  const lines = [beside, ...targets].map(columnOf).sort();
  const companions = without(unseen, targets).filter((cell) => lines.includes(columnOf(cell)));
  return { base, targets, companions, lines, band };
}

/** @param {string} solution @param {Frame} frame @param {string[]} digits
 * @param {string[]} open Those that no cross-line may have as a given. @returns {Plan | undefined} */
function planOf(solution, { base, targets, companions, lines, band }, digits, open) {
  const outside = crossings(upTo(9), lines).filter((cell) => bandOf(cell) !== band);
  const rowsOf = (/** @type {string} */ digit) =>
    outside.filter((cell) => solution[cell] === digit).map(rowOf);
  const isInCompanion = digitsAt(solution, companions).some((digit) => digits.includes(digit));
  if (isInCompanion || digits.some((digit) => rowsOf(digit).length !== 2)) return undefined;
  const strays = marksIn(digits, outside).filter(({ cell, digit }) => !rowsOf(digit).includes(rowOf(cell)));
  const truths = outside.map((cell) => ({ cell, digit: solution.charAt(cell) }));
  return {
    solution,
    banned: [...marksIn(without(DIGITS, digits), base), ...marksIn(digits, companions), ...strays],
    kept: [
      ...marksIn(digits, base),
      ...marksIn(digitsAt(solution, base), targets),
      ...truths.filter(({ digit }) => open.includes(digit)),
    ],
  };
}

/** @param {number} size How many digits the base holds.
 * @returns {(solution: string, random: Random) => Plan | undefined} */
export const exocet = (size) => (solution, random) => {
  const frame = frameBeside(solution, random.below(81), random);
  if (!frame) return undefined;
  const taken = digitsAt(solution, frame.base);
  const digits = [...taken, ...random.some(without(DIGITS, taken), size - 2)];
  return planOf(solution, frame, digits, digits);
};

/** The second base lies beside a companion of the first, where it sees both the first's targets.
 * @param {string} solution @param {Random} random @returns {Plan | undefined} */
export function doubleExocet(solution, random) {
  const first = frameBeside(solution, random.below(81), random);
  if (!first) return undefined;
  const beside = random.one(first.companions);
  const second = beside === undefined ? undefined : frameBeside(solution, beside, random);
  if (second?.lines.join() !== first.lines.join()) return undefined;
  const digits = digitsAt(solution, [...first.base, ...second.base]);
  const [one, other] = [first, second].map((frame) => planOf(solution, frame, digits, []));
  if (!one || !other) return undefined;
  return { solution, banned: [...one.banned, ...other.banned], kept: [...one.kept, ...other.kept] };
}
