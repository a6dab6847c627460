// What a list in a message calls a pencil mark or a house.

import type { Candidate } from "sudoku-lens";
import { digitAndCell } from "../cell-names.js";
import { say } from "../words.ts";

/** "5 in r3c4". */
export const spoken = (mark: Candidate): string => say("mark", digitAndCell(mark));

/** "row 3", from a digit in a house such as "5r3". */
export function houseOf(member: string): string {
  return say("house", { kind: member.charAt(1) as "r" | "c" | "b", number: member.charAt(2) });
}
