// The mined positions, and the check that each still shows what its caption will say.

import {
  type Candidate,
  decode,
  type Edit,
  edit,
  find_steps,
  type Position,
  type Step,
  type TechniqueId,
} from "sudoku-lens";
import { conclusionsOf, marksOf } from "../../src/learn/marks.js";

export interface Entry {
  nameId: string;
  conclusions: string;
  /** Whether no easier technique applied when it was mined. */
  easiest: boolean;
  stored: string;
}

export interface NearMiss {
  change: Edit;
  /** The part of the proof that the change breaks, and the options that it gains. */
  member?: string;
  gained: Candidate[];
  example: Entry;
}

export interface Shelf {
  examples: Entry[];
  nearMisses: NearMiss[];
  otherView?: { example: Entry; technique: TechniqueId; other: Entry };
  practice: string[];
}

export interface Frequency {
  puzzles: number;
  used: Partial<Record<TechniqueId, number>>;
}

export interface Shown {
  position: Position;
  step: Step;
  stored: string;
}

const stepsOf = (puzzle: string, id: TechniqueId): Step[] => find_steps(puzzle, { techniques: [id] });

/** Equal proofs may tie differently between releases, so the graph is verified but not compared. */
export function verifiedExample(id: TechniqueId, { nameId, conclusions, stored }: Entry): Shown {
  const { position, step } = decode(stored);
  const wanted = conclusionsOf(step);
  if (step.technique !== id || step.nameId !== nameId || wanted.join(" ") !== conclusions)
    throw new Error(`the example "${nameId}" (${conclusions}) is stored as ${step.name}: ${step.summary}`);
  // A last resort's search is not exhaustive; its verified graph is the evidence.
  const isExhaustive = !["forcing-chain", "forcing-net", "guess"].includes(id);
  const found = stepsOf(position.text, id).flatMap(conclusionsOf);
  if (!found.length || (isExhaustive && !wanted.every((conclusion) => found.includes(conclusion))))
    throw new Error(`the solver no longer finds the example "${nameId}" (${conclusions})`);
  return { position, step, stored };
}

export function verifiedNearMiss(id: TechniqueId, miss: NearMiss): { shown: Shown; spoilt: Position } {
  const shown = verifiedExample(id, miss.example);
  const spoilt = edit(shown.position.text, miss.change);
  const wanted = conclusionsOf(shown.step);
  const left = stepsOf(spoilt.text, id).flatMap(conclusionsOf);
  if (left.some((conclusion) => wanted.includes(conclusion)))
    throw new Error(`the near miss ${JSON.stringify(miss.change)} still shows the technique`);
  const [before, after] = [marksOf(shown.position), marksOf(spoilt)];
  if (miss.gained.some((mark) => before.includes(mark) || !after.includes(mark)))
    throw new Error(`the near miss ${JSON.stringify(miss.change)} does not add ${miss.gained.join(", ")}`);
  return { shown, spoilt };
}

export function verifyPractice(id: TechniqueId, { practice }: Shelf): void {
  const empty = practice.findIndex((puzzle) => !find_steps(puzzle, { techniques: [id], limit: 1 }).length);
  if (empty >= 0) throw new Error(`practice position ${empty + 1} no longer shows the technique`);
}
