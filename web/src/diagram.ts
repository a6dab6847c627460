// `sudoku-lens/diagram`.

import { Diagram as SolverDiagram } from "../wasm/solver/solver.js";
import { wasm } from "./bindings.js";
import type { Inquiry, Step } from "./types.js";
import { type DiagramClass, type Diagram as LaidOut, SpeakingDiagram, speakingClass } from "./ui/diagram.js";

/** What a `Board` draws with, once `init()` has finished. */
export const Diagram: DiagramClass = speakingClass(
  wasm,
  (position, step) => new SolverDiagram(position, step),
);

/** A sheet with its markup, for `Board.present`. It throws if the step does not hold there. */
export function sheetDiagram(sheet: string, step: Step | undefined): LaidOut {
  return new SpeakingDiagram(wasm, () => SolverDiagram.ofSheet(sheet, step));
}

/** A supposition as far as it is followed, for `Board.present`. */
export function whatIfDiagram(puzzle: string, inquiry: Inquiry): LaidOut {
  return new SpeakingDiagram(wasm, () => SolverDiagram.ofWhatIf(puzzle, inquiry));
}
