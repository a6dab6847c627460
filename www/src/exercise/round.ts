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
  techniques,
} from "sudoku-lens";
import { marksOf } from "../learn/marks.js";

export type Task = "place" | "remove";

/** A step, and those of the learner's marks that it accounts for. */
export interface Proof {
  step: Step;
  marks: Candidate[];
}

export const SINGLES: TechniqueId[] = ["full-house", "hidden-single", "naked-single"];

export const isSingle = (technique: TechniqueId): boolean => SINGLES.includes(technique);

export function taskOf(technique: TechniqueId): Task {
  return isSingle(technique) || technique === "bug" ? "place" : "remove";
}

export class Round {
  readonly position: Position;
  readonly technique: TechniqueId;
  readonly task: Task;
  /** The first is the one that hints lead to. */
  readonly steps: Step[];
  readonly #answers: Map<Step, Candidate[]>;

  /** The conclusions of `others` are right too. */
  constructor(puzzle: string, technique: TechniqueId, others: TechniqueId[] = []) {
    [this.position] = parse(puzzle) as [Position];
    this.technique = technique;
    this.task = taskOf(technique);
    const found = [[technique], others].flatMap((wanted) => find_steps(puzzle, { techniques: wanted }));
    this.#answers = new Map(
      found.map((step) => [step, this.task === "place" ? step.placements : this.#removedBy(step)]),
    );
    const answering = found.filter((step) => this.answersOf(step).length);
    const order = techniques().map(({ id }) => id);
    this.steps = answering.sort((a, b) => this.#unfitness(a, order) - this.#unfitness(b, order));
  }

  /** A hint should lead to this technique, to no easier one in disguise, and to marks that are struck out. */
  #unfitness({ technique, also, nameId, eliminations }: Step, order: TechniqueId[]): number {
    const isDisguise = also.some((other) => order.indexOf(other) < order.indexOf(technique));
    const faults = [
      technique !== this.technique,
      isDisguise,
      nameId === "als-xz-overlapping-sets",
      !eliminations.length,
    ];
    return faults.reduce((total, isAtFault) => 2 * total + Number(isAtFault), 0);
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
