// A supposition that the player follows by hand. Nothing here knows the solution.

import {
  type Candidate,
  type Findings,
  type Inquiry,
  read_sheet,
  type Supposition,
  what_if,
} from "sudoku-lens";
import { edited } from "./game.js";
import { rememberingLast } from "./remembering.js";
import {
  BOARD,
  type Focus,
  inTurn,
  modeOf,
  moveOn,
  type State,
  setMode,
  setTool,
  type Transition,
} from "./state.js";

export interface Followed {
  puzzle: string;
  inquiry: Inquiry;
  findings: Findings;
}

const follow = rememberingLast((key): Followed | undefined => {
  const [puzzle, inquiry]: [string, Inquiry] = JSON.parse(key);
  try {
    return { puzzle, inquiry, findings: what_if(puzzle, inquiry) };
  } catch {
    // Its mark has left the board since.
    return undefined;
  }
});

/** The supposition that the board shows, if it shows one. */
export function followedOf(state: State): Followed | undefined {
  const { sheet, supposed } = state.game.now;
  if (!supposed || modeOf(state) !== "what-if" || state.focus.kind !== "board") return undefined;
  const { round = 0, hovered, picked } = state.tool;
  const inquiry: Inquiry = { suppose: supposed, round, towards: hovered ?? picked };
  const { position } = read_sheet(sheet);
  return position && follow(JSON.stringify([position.text, inquiry]));
}

export function goToRound(round: number): Transition {
  return setTool({ round, picked: undefined, hovered: undefined, selection: [] });
}

export const nextRound: Transition = (state) =>
  goToRound((followedOf(state)?.findings.round ?? 0) + 1)(state);

export function suppose(supposed: Supposition | undefined): Transition {
  const keep: Transition = (state) => ({
    ...state,
    game: edited(state.game, { supposed }),
    focus: BOARD,
    notice: undefined,
  });
  return inTurn(setMode("what-if"), keep, goToRound(0));
}

/** The first mark is supposed, and any later one is asked about. */
export function pickForWhatIf(mark: Candidate): Transition {
  return (state) => {
    const picked = state.tool.picked === mark ? undefined : mark;
    return (followedOf(state) ? setTool({ picked }) : suppose({ true: mark }))(state);
  };
}

/** Several steps are shown in turn, as those that answer "Ask why" are. */
export function explainFindings({ inquiry: { suppose }, findings: { steps } }: Followed): Transition {
  const asked = steps.at(-1)?.eliminations[0] ?? ("true" in suppose ? suppose.true : undefined);
  const [step] = steps;
  const inFull: Focus | undefined =
    asked && steps.length > 1 ? { kind: "refutation", asked, steps, index: 0 } : undefined;
  return (state) => (step ? moveOn(state.game, inFull ?? { kind: "step", step })(state) : state);
}
