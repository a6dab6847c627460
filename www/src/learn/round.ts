// One practice position, and the steps that answer it.

import { type Candidate, find_steps, type Position, parse, type Step, type TechniqueId } from "sudoku-lens";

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

  constructor(puzzle: string, technique: TechniqueId, task: Task) {
    [this.position] = parse(puzzle) as [Position];
    this.technique = technique;
    this.task = task;
    this.steps = find_steps(puzzle, { techniques: [technique] }).filter(
      (step) => this.answersOf(step).length,
    );
  }

  answersOf(step: Step): Candidate[] {
    return this.task === "place" ? step.placements : step.eliminations;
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
    return [best, ...this.proofsOf(chosen.filter((mark) => !best.marks.includes(mark)))];
  }
}
