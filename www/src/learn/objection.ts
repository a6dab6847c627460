// Why an answer is wrong, in terms that the course has reached by this lesson.

import {
  type Candidate,
  members,
  type Position,
  peers,
  type Step,
  solutions,
  type TechniqueId,
  type TechniqueInfo,
  techniques,
  type View,
  why,
} from "sudoku-lens";
import { cellIndex } from "../cell-names.js";
import { cellOf, digitsIn, houseOf, isCell, listed, spoken } from "./marks.js";
import type { Round } from "./round.ts";

export interface Objection {
  text: string;
  /** The earlier technique that settles the mark, and its step. */
  settledBy?: { technique: TechniqueInfo; step: Step };
  /** What to show where no step does. */
  view?: View;
  /** The cell's digit in the solution, where that is the only reason. */
  revealed?: Candidate;
}

function earlierThan(id: TechniqueId): TechniqueInfo[] {
  const all = techniques();
  return all.slice(
    0,
    all.findIndex((technique) => technique.id === id),
  );
}

/** The other cells of the mark's houses that hold its digit. */
function rivalsOf(position: Position, mark: Candidate): string[] {
  return peers(cellOf(mark)).filter((cell) => digitsIn(position, cell).includes(mark.charAt(0)));
}

/** What the technique would need of the mark, and the cells that show that it is lacking. */
function whyNotPlaced({ position, technique }: Round, mark: Candidate): [text: string, cells: string[]] {
  const [digit, cell] = [mark.charAt(0), cellOf(mark)];
  const held = [...digitsIn(position, cell)];
  const inHouses = members(mark).filter((member) => !isCell(member));
  const houses = listed(inHouses.map(houseOf));
  if (technique === "full-house") {
    const empty = peers(cell).filter((other) => digitsIn(position, other));
    return [`It is not the last empty cell of a house: ${houses} each have another.`, empty];
  }
  const rivals = rivalsOf(position, mark);
  if (technique === "hidden-single")
    return [`It is not the only place for ${digit}: ${houses} each have another.`, rivals];
  if (technique === "naked-single") return [`It has more than one candidate left: ${listed(held)}.`, []];
  if (held.length < 3) return [`It has only two candidates. Look for the cell that has three.`, []];
  return [`${digit} has only two places in each of ${houses}. Look for the digit that has three.`, rivals];
}

function objectionToPlacing(round: Round, mark: Candidate, truth: Candidate): Objection {
  const [[lack, hinted], cell] = [whyNotPlaced(round, mark), cellOf(mark)];
  const outcome =
    mark === truth
      ? `${cell} does turn out to be ${mark[0]}, but this technique does not show it yet.`
      : `${cell} is not ${mark[0]} in the solution.`;
  return { text: `${outcome} ${lack}`, view: { hinted, cursor: cell } };
}

function objectionToRemoving({ position, technique }: Round, mark: Candidate, truth: Candidate): Objection {
  const view = { cursor: cellOf(mark) };
  if (mark === truth)
    return {
      text: `${spoken(mark)} must stay: it is that cell's digit in the solution, so no sound pattern removes it.`,
      view,
      revealed: truth,
    };
  const opening = `${spoken(mark)} is false, but this technique does not show it.`;
  const known = earlierThan(technique);
  const step = why(position.text, mark, { techniques: known.map(({ id }) => id) });
  const earlier = known.find(({ id }) => id === step?.technique);
  if (step && earlier) return { text: opening, settledBy: { technique: earlier, step } };
  return {
    text: `${opening} Nor does any earlier one, as the grid stands. In the solution, ${cellOf(mark)} is ${truth[0]}.`,
    view,
    revealed: truth,
  };
}

/** `mark` is one that the round's technique does not settle. */
export function objectionTo(round: Round, mark: Candidate): Objection {
  const { count, solution = "" } = solutions(round.position.text);
  const cell = cellOf(mark);
  if (count !== "one")
    return { text: `This technique does not settle ${spoken(mark)}.`, view: { cursor: cell } };
  const truth = solution.charAt(cellIndex(cell)) + cell;
  return round.task === "place"
    ? objectionToPlacing(round, mark, truth)
    : objectionToRemoving(round, mark, truth);
}
