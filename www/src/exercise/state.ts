// One exercise and all that a learner has done in it. It is plain data, so it can be stored as it is.

import {
  type Candidate,
  type Change,
  change_sheet,
  type Paint,
  read_sheet,
  type Sheet,
  sheet_of,
  type TechniqueId,
} from "sudoku-lens";
import { extend } from "../solver/state/chain.js";
import { rememberingLast } from "../solver/state/remembering.js";
import { isSingle, Round, SINGLES } from "./round.ts";

/** How much is given at the start: the whole step, a part of it, its name, or nothing. */
export type Help = "worked" | "shown" | "named" | "mixed";
/** Why it was dealt. */
export type Purpose = "check" | "new" | "review" | "moment" | "practice";
export type Tool = "answer" | "pattern" | "chain" | "colour";
/** "other" is a valid move by another technique than the one that was dealt. */
export type Outcome = "seen" | "right" | "other" | "helped" | "lucky" | "missed";

export interface Order {
  technique: TechniqueId;
  help: Help;
  purpose: Purpose;
  /** The other techniques whose conclusions are right, where none is named. */
  others: TechniqueId[];
}

export interface Exercise extends Order {
  puzzle: string;
  /** When it was dealt, in milliseconds since 1970. That also tells it from any other. */
  dealtAt: number;
  seconds: number;
  tool: Tool;
  paint: Paint;
  /** The learner's colours and highlights. */
  sheet: Sheet;
  /** The three ways to answer: conclusions, the pattern's cells, and a chain's nodes. */
  marks: Candidate[];
  cells: string[];
  nodes: Candidate[][];
  /** The last click that the chain did not take. */
  refusal?: { verdict: string; faulty: string[]; node?: Candidate[] };
  hints: number;
  /** The answer as it stands has been checked. */
  isChecked: boolean;
  /** The worst that has happened so far, which a right answer does not undo. */
  blemish?: "helped" | "lucky" | "missed";
  /** It is over. */
  outcome?: Outcome;
}

export type Move = (exercise: Exercise) => Exercise;

export function begin(order: Order, puzzle: string, dealtAt: number): Exercise {
  const whole = sheet_of(puzzle);
  // Pencil marks would give a single away.
  const isScanned = isSingle(order.technique) && !read_sheet(whole).isNarrowed;
  return {
    ...order,
    // Whoever writes a single has seen why, whatever it is called.
    others: isSingle(order.technique) ? SINGLES.filter((id) => id !== order.technique) : order.others,
    puzzle,
    dealtAt,
    seconds: 0,
    tool: "answer",
    paint: 0,
    sheet: isScanned ? change_sheet(whole, { show: "hidden" }) : whole,
    marks: [],
    cells: [],
    nodes: [],
    hints: 0,
    isChecked: false,
    outcome: order.help === "worked" ? "seen" : undefined,
  };
}

const roundAt = rememberingLast(
  (key) => new Round(...(JSON.parse(key) as [string, TechniqueId, TechniqueId[]])),
);

export function roundOf({ puzzle, technique, others }: Exercise): Round {
  return roundAt(JSON.stringify([puzzle, technique, others]));
}

function toggled<T>(items: T[], item: T): T[] {
  return items.includes(item) ? items.filter((other) => other !== item) : [...items, item];
}

function answering(changes: (exercise: Exercise) => Partial<Exercise>): Move {
  return (exercise) =>
    exercise.outcome ? exercise : { ...exercise, isChecked: false, refusal: undefined, ...changes(exercise) };
}

export function markUp(change: Change): Move {
  return (exercise) => ({ ...exercise, sheet: change_sheet(exercise.sheet, change) });
}

export function chooseTool(tool: Tool): Move {
  return answering(() => ({ tool }));
}

export function pressCell(cell: string): Move {
  return answering(({ cells }) => ({ cells: toggled(cells, cell) }));
}

function link(mark: Candidate, joins: boolean): Move {
  return answering((exercise) => {
    const { nodes, refusal } = exercise;
    const extension = extend(roundOf(exercise).position, nodes, [mark], { joins, refused: refusal?.node });
    if ("nodes" in extension) return extension;
    const { verdict, faulty, refused } = extension.refusal;
    return { refusal: { verdict, faulty, node: refused } };
  });
}

/** With `joins`, the mark widens a chain's last node into a group. */
export function pressMark(mark: Candidate, joins = false): Move {
  return (exercise) => {
    const { tool, marks, paint } = exercise;
    if (tool === "pattern") return pressCell(mark.slice(1))(exercise);
    if (tool === "chain") return link(mark, joins)(exercise);
    if (tool === "colour") return markUp({ "paint-marks": [[mark], paint] })(exercise);
    const kept = roundOf(exercise).task === "place" ? marks.filter((other) => other === mark) : marks;
    return answering(() => ({ marks: toggled(kept, mark) }))(exercise);
  };
}

export const takeBack: Move = answering(({ nodes }) => ({ nodes: nodes.slice(0, -1) }));

export const takeHint: Move = answering(({ hints, blemish }) => ({
  hints: hints + 1,
  blemish: blemish ?? "helped",
}));

export const giveUp: Move = answering(() => ({ outcome: "missed" }));
