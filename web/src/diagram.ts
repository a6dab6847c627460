// `sudoku-lens/diagram`.

import { Diagram as SolverDiagram } from "../wasm/solver/solver.js";
import type { Step } from "./types.js";
import type { DiagramClass, Diagram as LaidOut } from "./ui/diagram.js";

/** What a `Board` draws with, once `init()` has finished. */
export const Diagram: DiagramClass = SolverDiagram;

/** A sheet with its markup, for `Board.present`. It throws if the step does not hold there. */
export function sheetDiagram(sheet: string, step: Step | undefined): LaidOut {
  return SolverDiagram.ofSheet(sheet, step);
}
