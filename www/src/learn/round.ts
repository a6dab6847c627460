// One practice position, and what the solver says of a learner's answer.

import {
  type Candidate,
  find_steps,
  type Position,
  parse,
  type Step,
  solutions,
  type TechniqueId,
  why,
} from "sudoku-lens";
import { cellIndex } from "../cell-names.js";
import { cellOf, spoken } from "./marks.js";

export type Task = "place" | "remove";

export class Round {
  readonly position: Position;
  readonly steps: Step[];
  readonly #task: Task;

  constructor(puzzle: string, technique: TechniqueId, task: Task) {
    [this.position] = parse(puzzle) as [Position];
    this.#task = task;
    this.steps = find_steps(puzzle, { techniques: [technique] }).filter(
      (step) => this.#answersOf(step).length,
    );
  }

  /** The step that accounts for most of the chosen candidates. */
  stepFor(chosen: Candidate[]): Step | undefined {
    const score = (step: Step): number =>
      chosen.filter((mark) => this.#answersOf(step).includes(mark)).length;
    return [...this.steps].sort((a, b) => score(b) - score(a))[0];
  }

  /** Why a choice is wrong; nothing if it is right. */
  objection(mark: Candidate): string | undefined {
    if (this.steps.some((step) => this.#answersOf(step).includes(mark))) return undefined;
    const { text } = this.position;
    const { count, solution } = solutions(text);
    if (count !== "one") return `This technique does not settle ${spoken(mark)}.`;
    const isTrue = solution?.[cellIndex(cellOf(mark))] === mark[0];
    if (this.#task === "place" && isTrue)
      return `${cellOf(mark)} does turn out to be ${mark[0]}, but this technique does not show it yet.`;
    if (isTrue)
      return `${spoken(mark)} must stay: it is that cell's digit in the solution, so no sound pattern removes it.`;
    // Nets and guesses can take long, and would teach nothing here.
    const other = why(text, mark, { without: ["forcing-net", "guess"] });
    const proof = other
      ? `${other.name} rules it out: ${other.notation}`
      : "No simple step rules it out yet.";
    return this.#task === "place"
      ? `${cellOf(mark)} is not ${mark[0]} in the solution. ${proof}`
      : `${spoken(mark)} is false, but this technique does not show it. ${proof}`;
  }

  #answersOf(step: Step): Candidate[] {
    return this.#task === "place" ? step.placements : step.eliminations;
  }
}
