import { apply, type Path, type Position, type Step } from "sudoku-lens";
import { infoOf } from "./catalogue.js";

export function isSingle(step: Step): boolean {
  return infoOf(step.technique).family === "Singles";
}

/** Steps are objects from different searches, so they are compared by what they say. */
export function sameStep(a: Step | undefined, b: Step | undefined): boolean {
  return a?.technique === b?.technique && a?.notation === b?.notation;
}

/** A solve path, with the position before each of its steps. */
export class Timeline {
  readonly path: Path;
  readonly #positions: Position[];

  constructor(start: Position, path: Path) {
    this.path = path;
    this.#positions = [start];
  }

  /** Worked out on demand, because applying a step verifies it. */
  positionAt(index: number): Position {
    let position = this.#positions[Math.min(index, this.#positions.length - 1)] as Position;
    for (const step of this.path.steps.slice(this.#positions.length - 1, index)) {
      position = apply(position.text, step);
      this.#positions.push(position);
    }
    return position;
  }

  /** -1 unless the position is one that has been visited, or the next. */
  indexOf({ text }: Position): number {
    const find = (): number => this.#positions.findIndex((position) => position.text === text);
    if (find() < 0) this.positionAt(this.#positions.length);
    return find();
  }

  /** The first step from `index` on that is beyond singles, intersections and subsets; else beyond singles. */
  nextInteresting(index: number): number {
    const { steps } = this.path;
    const isAdvanced = (step: Step): boolean => !["easy", "medium"].includes(infoOf(step.technique).band);
    const isInteresting = steps.some(isAdvanced) ? isAdvanced : (step: Step) => !isSingle(step);
    return steps.findIndex((step, at) => at >= index && isInteresting(step));
  }
}
