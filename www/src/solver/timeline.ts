import { type Path, type Position, PositionsAlong, type Step } from "sudoku-lens";
import { infoOf } from "./catalogue.js";

export function isSingle(step: Step): boolean {
  return infoOf(step.technique).family === "Singles";
}

/** Steps are objects from different searches, so they are compared by what they say. */
export function sameStep(a: Step | undefined, b: Step | undefined): boolean {
  return a?.technique === b?.technique && a?.notation === b?.notation;
}

/** A solve path, with the position before each of its steps. */
export class Timeline extends PositionsAlong {
  readonly path: Path;

  constructor(start: Position, path: Path) {
    super(start, path.steps);
    this.path = path;
  }

  /** The first step from `index` on that is beyond singles, intersections and subsets; else beyond singles. */
  nextInteresting(index: number): number {
    const { steps } = this.path;
    const isAdvanced = (step: Step): boolean => !["easy", "medium"].includes(infoOf(step.technique).band);
    const isInteresting = steps.some(isAdvanced) ? isAdvanced : (step: Step) => !isSingle(step);
    return steps.findIndex((step, at) => at >= index && isInteresting(step));
  }
}
