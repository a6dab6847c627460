// Hints: the full view's ladder of moves, and the way to one digit.

import { change_sheet, read_sheet, type Sheet, type Step } from "sudoku-lens";
import { change } from "./editing.js";
import { focusOn, inTurn, setTool, type Transition, type Way } from "./state.js";

const countHint: Transition = (state) => ({
  ...state,
  game: { ...state.game, hints: (state.game.hints ?? 0) + 1 },
});

export const askForDigit: Transition = inTurn(countHint, focusOn({ kind: "wayfinding" }));

/** The selection goes, since its outline would pass for part of the picture. */
export function goAlong(way: Way, index: number | undefined): Transition {
  return inTurn(focusOn({ ...way, index, isExplained: false }), setTool({ selection: [] }));
}

/** Gives away a little more. */
export const giveHint: Transition = (state) => {
  const { focus } = state;
  if (focus.kind === "hinting" || focus.kind === "wayfinding") return state;
  if (focus.kind === "way")
    return goAlong(focus, Math.min((focus.index ?? -1) + 1, focus.steps.length - 1))(state);
  if (focus.kind === "hint")
    return { ...state, focus: { ...focus, grade: focus.grade === "place" ? "technique" : "picture" } };
  return (state.view === "full" ? inTurn(countHint, focusOn({ kind: "hinting" })) : askForDigit)(state);
};

/** Goes to a simpler hint or a stronger one, and gives away no more of it. */
export function climbHints(by: 1 | -1): Transition {
  return (state) => {
    const { focus } = state;
    if (focus.kind !== "hint" || !focus.ladder[focus.rung + by]) return state;
    return { ...state, focus: { ...focus, rung: focus.rung + by } };
  };
}

export function stepAlong({ steps, index }: Way): Step | undefined {
  return index === undefined ? undefined : steps[index];
}

/** The sheet that the step on show holds on. */
export function sheetAlong({ steps, index = 0 }: Way, sheet: Sheet): Sheet {
  const removed = steps.slice(0, index).flatMap(({ eliminations }) => eliminations);
  return change_sheet(sheet, { conclude: [[], removed] });
}

/** What was ruled out on the way is kept only for someone who keeps track of every candidate. */
export function writeDigit({ steps }: Way): Transition {
  return (state) => {
    const { notes, isNarrowed } = read_sheet(state.game.now.sheet);
    const keepsTrack = notes === "auto" && (isNarrowed || state.view === "full");
    const placed = steps.flatMap(({ placements }) => placements);
    const removed = keepsTrack ? steps.flatMap(({ eliminations }) => eliminations) : [];
    const selection = placed.map((mark) => mark.slice(1));
    return inTurn(change({ conclude: [placed, removed] }), setTool({ selection }))(state);
  };
}
