import { apply } from "./api.js";
import type { Position, Step } from "./types.js";

/** The position before each step of a path. Each is worked out on demand, because applying a step verifies it. */
export class PositionsAlong {
  readonly #steps: Step[];
  readonly #known: Position[];

  constructor(start: Position, steps: Step[]) {
    this.#steps = steps;
    this.#known = [start];
  }

  at(index: number): Position {
    let position = this.#known[Math.min(index, this.#known.length - 1)] as Position;
    for (const step of this.#steps.slice(this.#known.length - 1, index)) {
      position = apply(position.text, step);
      this.#known.push(position);
    }
    return position;
  }

  /** -1 unless the position is one that has been visited, or the next. */
  indexOf({ text }: Position): number {
    const find = (): number => this.#known.findIndex((position) => position.text === text);
    if (find() < 0) this.at(this.#known.length);
    return find();
  }
}
