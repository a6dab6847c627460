// One practice position, and the steps that answer it.

import {
  apply,
  type Candidate,
  end_on,
  find_steps,
  type Position,
  parse,
  type Step,
  type TechniqueId,
} from "sudoku-lens";
import { marksOf } from "./marks.js";

export type Task = "place" | "remove";

/** A step, and those of the learner's marks that it accounts for. */
export interface Proof {
  step: Step;
  marks: Candidate[];
}

export class Round {
  readonly position: Position;
  readonly technique: TechniqueId;
  readonly task: Task;
  readonly steps: Step[];
  readonly #answers: Map<Step, Candidate[]>;

  constructor(puzzle: string, technique: TechniqueId, task: Task) {
    [this.position] = parse(puzzle) as [Position];
    this.technique = technique;
    this.task = task;
    const found = find_steps(puzzle, { techniques: [technique] });
    this.#answers = new Map(
      found.map((step) => [step, task === "place" ? step.placements : this.#removedBy(step)]),
    );
    // The first is the one that hints lead to, so it should strike its answers out.
    const answering = found.filter((step) => this.answersOf(step).length);
    this.steps = answering.sort((a, b) => Number(!a.eliminations.length) - Number(!b.eliminations.length));
  }

  /** A chain whose ends meet is listed as a placement, and a learner may as well name what that removes. */
  #removedBy(step: Step): Candidate[] {
    if (!step.placements.length) return step.eliminations;
    const left = marksOf(apply(this.position.text, step));
    return marksOf(this.position).filter((mark) => !left.includes(mark) && !step.placements.includes(mark));
  }

  answersOf(step: Step): Candidate[] {
    return this.#answers.get(step) ?? [];
  }

  isRight(mark: Candidate): boolean {
    return this.steps.some((step) => this.answersOf(step).includes(mark));
  }

  /** A few steps that between them account for every right mark, the one with most first. */
  proofsOf(chosen: Candidate[]): Proof[] {
    const proofs = this.steps.map((step) => ({
      step,
      marks: chosen.filter((mark) => this.answersOf(step).includes(mark)),
    }));
    const [best] = proofs.sort((a, b) => b.marks.length - a.marks.length);
    if (!best?.marks.length) return [];
    const [first = ""] = best.marks;
    const isIndirect = this.task === "remove" && !best.step.eliminations.includes(first);
    const step = isIndirect ? end_on(this.position.text, best.step, first) : best.step;
    return [
      { step, marks: best.marks },
      ...this.proofsOf(chosen.filter((mark) => !best.marks.includes(mark))),
    ];
  }
}
