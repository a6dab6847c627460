// What an answer is worth, whichever of the three ways it was given in.

import { type Candidate, find_steps, type Position, type Step, solutions } from "sudoku-lens";
import { cellIndex } from "../cell-names.js";
import { cellOf, patternCells } from "../learn/marks.js";
import { build } from "../solver/state/chain.js";
import { partsOf } from "./parts.ts";
import type { Proof, Round } from "./round.ts";
import { type Exercise, type Move, roundOf } from "./state.ts";

export type Verdict =
  | { kind: "empty" }
  | { kind: "right"; proofs: Proof[] }
  /** No pattern accounts for `marks`. If it is only "lucky", they all agree with the solution. */
  | { kind: "wrong" | "lucky"; marks: Candidate[]; proofs: Proof[] }
  /** `held` are the chosen cells that belong to the nearest pattern, and `stray` the rest. */
  | { kind: "no-pattern"; held: string[]; stray: string[] }
  | { kind: "unfinished" };

/** One cell in common with a pattern is chance. */
const FEWEST_HELD = 2;

const provenBy = (step: Step): Verdict => ({
  kind: "right",
  proofs: [{ step, marks: [...step.placements, ...step.eliminations] }],
});

function judgeMarks(round: Round, chosen: Candidate[]): Verdict {
  const [marks, proofs] = [chosen.filter((mark) => !round.isRight(mark)), round.proofsOf(chosen)];
  if (!marks.length) return { kind: "right", proofs };
  const { solution = "" } = solutions(round.position.text);
  const isTrue = (mark: Candidate): boolean => solution[cellIndex(cellOf(mark))] === mark[0];
  const isLucky = marks.every((mark) => isTrue(mark) === (round.task === "place"));
  return { kind: isLucky ? "lucky" : "wrong", marks, proofs };
}

export function cellsOfPattern(position: Position, step: Step): string[] {
  return [...new Set([...partsOf(position, step).flatMap(({ cells }) => cells), ...patternCells(step)])];
}

/** The cells that lose a candidate may be chosen too. */
function judgeCells(round: Round, chosen: string[]): Verdict {
  const fit = (step: Step): { step: Step; held: string[]; stray: string[]; isWhole: boolean } => {
    const [cells, targets] = [cellsOfPattern(round.position, step), step.eliminations.map(cellOf)];
    const stray = chosen.filter((cell) => !cells.includes(cell) && !targets.includes(cell));
    const held = chosen.filter((cell) => cells.includes(cell));
    return { step, held, stray, isWhole: !stray.length && held.length === cells.length };
  };
  const own = round.steps.map(fit);
  const match =
    own.find(({ isWhole }) => isWhole) ??
    find_steps(round.position.text)
      .map(fit)
      .find(({ isWhole }) => isWhole);
  if (match) return provenBy(match.step);
  const [nearest] = own.toSorted((a, b) => b.held.length - a.held.length);
  const isNear = nearest && nearest.held.length >= FEWEST_HELD;
  return { kind: "no-pattern", held: isNear ? nearest.held : [], stray: isNear ? nearest.stray : chosen };
}

function judgeChain({ position }: Round, nodes: Candidate[][]): Verdict {
  const { step, isProof } = build(position, nodes);
  return isProof && step ? provenBy(step) : { kind: "unfinished" };
}

/** The tool in hand says which answer is meant, if it has one. */
export function verdictOn(exercise: Exercise): Verdict {
  const [round, { tool, marks, cells, nodes }] = [roundOf(exercise), exercise];
  if (tool === "pattern" && cells.length) return judgeCells(round, cells);
  if (tool === "chain" && nodes.length) return judgeChain(round, nodes);
  if (marks.length) return judgeMarks(round, marks);
  if (nodes.length) return judgeChain(round, nodes);
  return cells.length ? judgeCells(round, cells) : { kind: "empty" };
}

function blemishAfter(verdict: Verdict, before: Exercise["blemish"]): Exercise["blemish"] {
  if (before === "missed" || verdict.kind === "wrong") return "missed";
  if (verdict.kind === "lucky") return "lucky";
  // The cells may make an argument that we do not list, so that is no miss. It does tell something.
  return verdict.kind === "no-pattern" ? (before ?? "helped") : before;
}

export const check: Move = (exercise) => {
  if (exercise.outcome) return exercise;
  const [verdict, { technique }] = [verdictOn(exercise), exercise];
  const blemish = blemishAfter(verdict, exercise.blemish);
  const checked = { ...exercise, isChecked: true, refusal: undefined, blemish };
  if (verdict.kind !== "right") return checked;
  const isAsAsked = verdict.proofs.some(({ step }) => [step.technique, ...step.also].includes(technique));
  return { ...checked, outcome: blemish ?? (isAsAsked ? "right" : "other") };
};
