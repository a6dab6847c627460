import type { Position, Step } from "./types.js";

type Apply = (puzzle: string, step: Step) => Position;

/** The position before each step of a path. Each is worked out on demand, because applying a step verifies it. */
export class Waypoints {
  readonly #apply: Apply;
  readonly #steps: Step[];
  readonly #known: Position[];

  constructor(start: Position, steps: Step[], apply: Apply) {
    this.#apply = apply;
    this.#steps = steps;
    this.#known = [start];
  }

  at(index: number): Position {
    let position = this.#known[Math.min(index, this.#known.length - 1)] as Position;
    for (const step of this.#steps.slice(this.#known.length - 1, index)) {
      position = this.#apply(position.text, step);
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
