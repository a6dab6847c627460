// The help for one exercise: what it starts with, and its hints. Each stays when the next is given.

import { hint_of, type Step } from "sudoku-lens";
import { patternCells } from "../learn/marks.js";
import { say } from "../words.ts";
import { cellsOfPattern } from "./judge.ts";
import { type Part, partsOf } from "./parts.ts";
import type { Round } from "./round.ts";
import { type Exercise, roundOf } from "./state.ts";

export interface Hint {
  lines: string[];
  shaded?: string[];
  /** Each is painted and labelled. */
  parts?: Part[];
}

/** A single's house or cell; a pattern's first part, or half of it if it has only one. */
function partlyShown({ position, task }: Round, step: Step): Hint {
  const where = hint_of(position.text, step);
  if (task === "place") return { lines: [where.text], shaded: where.cells };
  const [[first, second], cells] = [partsOf(position, step), cellsOfPattern(position, step)];
  if (first && first.cells.length < cells.length && (second || step.graph.links.length))
    return { lines: [say("part-shown", { name: first.name })], shaded: first.cells };
  return { lines: [say("half-shown")], shaded: cells.slice(0, Math.ceil(cells.length / 2)) };
}

function hintsFor(round: Round, step: Step, isUnnamed: boolean): Hint[] {
  const { position, task } = round;
  const digits = [...new Set(round.answersOf(step).map((mark) => mark.charAt(0)))].sort();
  const [{ text, cells }, parts] = [hint_of(position.text, step), partsOf(position, step)];
  const painted = parts.flatMap((part) => part.cells);
  return [
    ...(isUnnamed ? [{ lines: [say("there-is", { name: step.name })] }] : []),
    { lines: [say("way-to", { task, digits })] },
    { lines: [text], shaded: cells.length ? cells : patternCells(step) },
    {
      lines: parts.map(({ name, cells }) => say("part-cells", { name, cells })),
      shaded: cells.filter((cell) => !painted.includes(cell)),
      parts,
    },
  ];
}

/** Those that are on show, and how many more there are. */
export function hintsOf(exercise: Exercise): { given: Hint[]; left: number } {
  const [round, { help, hints, outcome }] = [roundOf(exercise), exercise];
  const [step] = round.steps;
  if (!step || outcome) return { given: [], left: 0 };
  const opening = help === "shown" ? [partlyShown(round, step)] : [];
  const isNew = ({ lines }: Hint): boolean => lines[0] !== opening[0]?.lines[0];
  const all = hintsFor(round, step, help === "mixed").filter(isNew);
  return { given: [...opening, ...all.slice(0, hints)], left: Math.max(0, all.length - hints) };
}
