// `sudoku-lens/diagram`.

import { Diagram as SolverDiagram } from "../wasm/solver/solver.js";
import type { DiagramClass } from "./ui/diagram.js";

/** What a `Board` draws with, once `init()` has finished. */
export const Diagram: DiagramClass = SolverDiagram;
