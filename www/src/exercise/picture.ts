// What the board shows of an exercise that is being answered.

import { change_sheet, read_sheet } from "sudoku-lens";
import { sheetDiagram } from "sudoku-lens/diagram";
import type { Board } from "sudoku-lens/ui";
import { cellOf } from "../learn/marks.js";
import { build } from "../solver/state/chain.js";
import type { Hint } from "./hints.ts";
import type { Verdict } from "./judge.ts";
import { withParts } from "./parts.ts";
import { type Exercise, roundOf } from "./state.ts";

function faultsIn(verdict: Verdict | undefined): string[] {
  if (verdict?.kind === "no-pattern") return verdict.stray;
  return verdict?.kind === "wrong" ? verdict.marks.map(cellOf) : [];
}

export function drawWork(
  board: Board,
  exercise: Exercise,
  given: Hint[],
  verdict: Verdict | undefined,
): void {
  const [{ position, task }, { tool, marks, cells, nodes, refusal }] = [roundOf(exercise), exercise];
  const parts = given.at(-1)?.parts;
  const marked = parts ? withParts(exercise.sheet, parts) : exercise.sheet;
  // With no pencil marks on show, the digit that is chosen is written large.
  const isScanned = read_sheet(marked).notes === "hidden";
  const sheet = isScanned ? change_sheet(marked, { enter: marks }) : marked;
  const chain = tool === "chain" ? build(position, nodes).step : undefined;
  const faulty = refusal?.faulty ?? faultsIn(verdict);
  board.present(sheetDiagram(sheet, chain), read_sheet(sheet));
  board.update({
    plain: false,
    marked: task === "remove" ? marks : [],
    ringed: task === "place" && !isScanned ? marks : [],
    selected: cells.filter((cell) => !faulty.includes(cell)),
    hinted: given.findLast(({ shaded }) => shaded)?.shaded ?? [],
    faulty,
  });
}

export function clearWork(board: Board): void {
  board.update({ marked: [], ringed: [], selected: [], hinted: [], faulty: [], cursor: undefined });
}
