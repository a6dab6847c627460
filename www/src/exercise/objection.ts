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
import { cellIndex, digitAndCell } from "../cell-names.js";
import { cellOf, digitsIn, isCell } from "../learn/marks.js";
import { houseOf } from "../learn/names.ts";
import { say, sentences } from "../words.ts";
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
  // Without pencil marks on show, any digit can be tried.
  if (!held.includes(digit)) {
    const holders = peers(cell).filter((other) => position.digits[cellIndex(other)] === digit);
    return [say("digit-is-taken", { digit, cells: holders }), holders];
  }
  const inHouses = members(mark).filter((member) => !isCell(member));
  const houses = inHouses.map(houseOf);
  if (technique === "full-house") {
    const empty = peers(cell).filter((other) => digitsIn(position, other));
    return [say("not-full-house", { houses }), empty];
  }
  const rivals = rivalsOf(position, mark);
  if (technique === "hidden-single") return [say("not-hidden-single", { digit, houses }), rivals];
  if (technique === "naked-single") return [say("not-naked-single", { digits: held }), []];
  if (held.length < 3) return [say("not-bug-cell"), []];
  return [say("not-bug-digit", { digit, houses }), rivals];
}

function objectionToPlacing(round: Round, mark: Candidate, truth: Candidate): Objection {
  const [[lack, hinted], cell] = [whyNotPlaced(round, mark), cellOf(mark)];
  const outcome =
    mark === truth
      ? say("true-but-not-shown", digitAndCell(mark))
      : say("not-in-solution", digitAndCell(mark));
  return { text: sentences(outcome, lack), view: { hinted, cursor: cell } };
}

function objectionToRemoving({ position, technique }: Round, mark: Candidate, truth: Candidate): Objection {
  const view = { cursor: cellOf(mark) };
  if (mark === truth)
    return {
      text: say("must-stay", digitAndCell(mark)),
      view,
      revealed: truth,
    };
  const opening = say("false-but-not-shown", digitAndCell(mark));
  const known = earlierThan(technique);
  const step = why(position.text, mark, { techniques: known.map(({ id }) => id) });
  const earlier = known.find(({ id }) => id === step?.technique);
  if (step && earlier) return { text: opening, settledBy: { technique: earlier, step } };
  return {
    text: sentences(opening, say("nor-any-earlier", digitAndCell(truth))),
    view,
    revealed: truth,
  };
}

/** `mark` is one that the round's technique does not settle. */
export function objectionTo(round: Round, mark: Candidate): Objection {
  const { count, solution = "" } = solutions(round.position.text);
  const cell = cellOf(mark);
  if (count !== "one") return { text: say("not-settled", digitAndCell(mark)), view: { cursor: cell } };
  const truth = solution.charAt(cellIndex(cell)) + cell;
  return round.task === "place"
    ? objectionToPlacing(round, mark, truth)
    : objectionToRemoving(round, mark, truth);
}
