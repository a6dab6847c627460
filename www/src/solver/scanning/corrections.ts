// A person's corrections to a reading. They are kept apart from it, so that they outlast a new one.

import type { Reading } from "sudoku-lens/scan";
import { cellIndex } from "../../cell-names.js";

export type Kind = "given" | "entry" | "mark";

/** What a person says that a cell holds. */
export interface Correction {
  /** "." for none. */
  digit: string;
  isGiven: boolean;
  marks: string;
}

/** By the cell's index. */
export type Corrections = ReadonlyMap<number, Correction>;

export const EMPTY: Correction = { digit: ".", isGiven: false, marks: "" };

/** Each correction settles the doubt about its cell. */
export function corrected(reading: Reading, corrections: Corrections): Reading {
  const line = (read: string, pick: (correction: Correction) => string): string =>
    read.replace(/./g, (character, cell: number) => {
      const correction = corrections.get(cell);
      return correction ? pick(correction) : character;
    });
  return {
    ...reading,
    digits: line(reading.digits, ({ digit }) => digit),
    givens: line(reading.givens, ({ digit, isGiven }) => (isGiven ? digit : ".")),
    marks: reading.marks.map((held, cell) => corrections.get(cell)?.marks ?? held),
    doubtful: reading.doubtful.filter((name) => !corrections.has(cellIndex(name))),
  };
}

/** What writing a digit makes of the cell. A mark that is there already is rubbed out. */
export function writing(reading: Reading, cell: number, digit: string, kind: Kind): Correction {
  if (kind !== "mark") return { digit, isGiven: kind === "given", marks: "" };
  const held = reading.marks[cell] ?? "";
  return {
    ...EMPTY,
    marks: held.includes(digit) ? held.replace(digit, "") : [...held, digit].sort().join(""),
  };
}

/** What a correction to the cell most likely writes. */
export function kindOf({ digits, givens, marks }: Reading, cell: number): Kind {
  if (marks[cell]) return "mark";
  return digits[cell] === givens[cell] ? "given" : "entry";
}
