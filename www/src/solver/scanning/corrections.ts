// A person's corrections to a reading. Each settles the doubt about its cell.

import type { Reading } from "sudoku-lens/scan";
import { cellName } from "../../cell-names.js";

export type Kind = "given" | "entry" | "mark";

function withCell(reading: Reading, cell: number, digit: string, isGiven: boolean, marks: string): Reading {
  const put = (line: string, character: string): string =>
    line.slice(0, cell) + character + line.slice(cell + 1);
  return {
    ...reading,
    digits: put(reading.digits, digit),
    givens: put(reading.givens, isGiven ? digit : "."),
    marks: reading.marks.map((held, index) => (index === cell ? marks : held)),
    doubtful: reading.doubtful.filter((name) => name !== cellName(cell)),
  };
}

export function emptied(reading: Reading, cell: number): Reading {
  return withCell(reading, cell, ".", false, "");
}

/** A mark that is there already is rubbed out. */
export function corrected(reading: Reading, cell: number, digit: string, kind: Kind): Reading {
  if (kind !== "mark") return withCell(reading, cell, digit, kind === "given", "");
  const held = reading.marks[cell] ?? "";
  const marks = held.includes(digit) ? held.replace(digit, "") : [...held, digit].sort().join("");
  return withCell(reading, cell, ".", false, marks);
}

/** What a correction to the cell most likely writes. */
export function kindOf({ digits, givens, marks }: Reading, cell: number): Kind {
  if (marks[cell]) return "mark";
  return digits[cell] === givens[cell] ? "given" : "entry";
}
