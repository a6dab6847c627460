// Transitions that open a game, or move it along by a step.

import { change_sheet, encode, type Position, read_sheet, type Step, sheet_of } from "sudoku-lens";
import type { Preferences } from "../../preferences.js";
import { type Game, withSheet, withStep } from "./game.js";
import { BOARD, type Focus, onward, type State, shownStepOf, type Tool, type Transition } from "./state.js";

function moved(state: State, game: Game, focus: Focus): State {
  return { ...state, game, focus, notice: undefined, moves: state.moves + 1 };
}

export function openGame(game: Game, focus?: Focus): Transition {
  return (state) => {
    const { mode } = state.tool;
    const tool = { ...state.tool, mode: mode === "give" ? "digit" : mode, selection: [], tail: undefined };
    const collection = state.collection && { puzzles: state.collection.puzzles };
    const post = game.id === state.game.id ? state.post : undefined;
    return moved(
      { ...state, tool, collection, post, page: undefined },
      game,
      focus ?? onward(state.preferences),
    );
  };
}

export function chooseStep(step: Step): Transition {
  return (state) => moved(state, state.game, { kind: "step", step });
}

/** Goes to another position of the puzzle, which Undo takes back. */
export function jumpTo(position: Position, step: Step | undefined): Transition {
  return (state) => {
    const game = withSheet(state.game, sheet_of(position.text, state.game.sheet));
    return moved(state, game, step ? { kind: "step", step } : BOARD);
  };
}

export const applyStep: Transition = (state) => {
  const { game, focus, preferences } = state;
  const step = shownStepOf(focus);
  const { position } = read_sheet(game.sheet);
  if (!step || !position) return state;
  const sheet = change_sheet(game.sheet, { conclude: [step.placements, step.eliminations] });
  const goesOn = focus.kind === "refutation" && focus.index + 1 < focus.steps.length;
  const afterwards = focus.kind === "hint" ? BOARD : onward(preferences);
  const played = withStep(game, encode(position.text, step), sheet);
  return moved(state, played, goesOn ? { ...focus, index: focus.index + 1 } : afterwards);
};

/** Gives away one grade more. */
export const giveHint: Transition = (state) => {
  const { focus } = state;
  if (focus.kind !== "hint") return { ...state, focus: { kind: "hinting" }, notice: undefined };
  return { ...state, focus: { ...focus, grade: focus.grade === "place" ? "technique" : "picture" } };
};

/** Goes to a simpler hint or a stronger one, and gives away no more of it. */
export function climbHints(by: 1 | -1): Transition {
  return (state) => {
    const { focus } = state;
    if (focus.kind !== "hint" || !focus.ladder[focus.rung + by]) return state;
    return { ...state, focus: { ...focus, rung: focus.rung + by } };
  };
}

export function prefer(changes: Partial<Preferences>): Transition {
  return (state) => {
    const preferences = { ...state.preferences, ...changes };
    const isOwnWork = state.focus.kind === "chain" || state.tool.mode === "give";
    const keepsFocus =
      isOwnWork || Object.keys(changes).every((name) => name === "theme" || name === "signs");
    // Asking why would give things away at every click.
    const stopsAsking = changes.spoilers === false && state.tool.mode === "ask";
    const tool: Tool = stopsAsking ? { ...state.tool, mode: "digit" } : state.tool;
    return { ...state, preferences, tool, focus: keepsFocus ? state.focus : onward(preferences) };
  };
}
