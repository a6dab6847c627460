import { type Path, type Position, PositionsAlong, type Step } from "sudoku-lens";
import { isBasic, isSingle } from "./catalogue.js";

/** Steps are objects from different searches, so they are compared by what they say. */
export function sameStep(a: Step | undefined, b: Step | undefined): boolean {
  return a?.technique === b?.technique && a?.notation === b?.notation;
}

/** A solve path, with the position before each of its steps. */
export class Timeline extends PositionsAlong {
  readonly path: Path;
  /** The indices of the steps beyond the basics or, if there are none, beyond singles. */
  readonly keySteps: number[];

  constructor(start: Position, path: Path) {
    super(start, path.steps);
    this.path = path;
    const isRoutine = path.steps.every(isBasic) ? isSingle : isBasic;
    this.keySteps = path.steps.flatMap((step, index) => (isRoutine(step) ? [] : [index]));
  }
}
