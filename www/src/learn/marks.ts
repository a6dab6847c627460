// Reading and comparing the lists that the API returns. The build and the page share it.

import type { Candidate, Position, Step } from "sudoku-lens";
import { cellName } from "../cell-names.js";

export const cellOf = (candidate: Candidate): string => candidate.slice(1);

/** "5 in r3c4". */
export const spoken = (candidate: Candidate): string => `${candidate[0]} in ${cellOf(candidate)}`;

export function listed(items: string[]): string {
  return items.length > 1 ? `${items.slice(0, -1).join(", ")} and ${items.at(-1)}` : items.join("");
}

export function marksOf({ candidates }: Position): Candidate[] {
  return candidates.flatMap((digits, index) => [...digits].map((digit) => digit + cellName(index)));
}

/** Such as ["+2r1c2", "-5r3c4"], in a fixed order. */
export function conclusionsOf({ placements, eliminations }: Step): string[] {
  return [...placements.map((mark) => `+${mark}`), ...eliminations.map((mark) => `-${mark}`)].sort();
}

/** The cells and the digits-in-houses whose options a proof has counted. */
function membersOf({ graph }: Step): string[] {
  return [
    ...new Set([
      ...graph.links.flatMap(({ because }) => (because && "member" in because ? [because.member] : [])),
      ...graph.sets.flatMap(({ role, members }) => (role === "cover" ? [] : members)),
    ]),
  ];
}

export const isCell = (member: string): boolean => member.startsWith("r");

export function patternCells(step: Step): string[] {
  const marks = step.graph.nodes.flatMap(({ candidates }) => candidates);
  return [...new Set([...marks.map(cellOf), ...membersOf(step).filter(isCell)])];
}
