// Everything that the solver page knows, apart from what its workers find. Nothing in this folder has a DOM.

import type { ArrowKind, Candidate, Move, Paint, Sheet, Step, TechniqueId } from "sudoku-lens";
import type { Preferences } from "../../preferences.js";
import type { Draft } from "./chain.js";
import type { Game } from "./game.js";

export interface State {
  game: Game;
  focus: Focus;
  tool: Tool;
  preferences: Preferences;
  notice?: Notice;
  collection?: { puzzles: string[]; index?: number };
  post?: OpenPost;
  page?: OpenPage;
  /** Counts the moves that deserve an entry in the browser's history. */
  moves: number;
}

export interface OpenPost {
  moves: Move[];
  /** The move that was shown last. */
  index: number;
  /** That move is on show for as long as this is the page's focus. */
  focus: Focus;
}

/** The page of the game's story that is being written or read. */
export interface OpenPage {
  index: number;
  /** The sheet as the page put it on the board. Undoing that leaves the page. */
  opened: Sheet;
}

export type Transition = (state: State) => State;

/** What the board and the card beside it are about. It always concerns the game's present sheet. */
export type Focus =
  | { kind: "board" }
  | Question
  | { kind: "step"; step: Step }
  /** `steps` end by removing `asked`. Those before `index` have been applied. */
  | { kind: "refutation"; asked: Candidate; steps: Step[]; index: number }
  | { kind: "hint"; ladder: Step[]; rung: number; grade: HintGrade }
  | { kind: "chain"; draft: Draft }
  | { kind: "overlooked"; marks: Candidate[] }
  | { kind: "mistake"; isLocated: boolean }
  | { kind: "stuck" };

/** A focus that waits for a search. */
export type Question =
  | { kind: "next" }
  | { kind: "hinting" }
  | { kind: "checking" }
  | { kind: "asking"; asked: Candidate }
  | { kind: "seeking"; technique: TechniqueId };

/** How much of a step has been given away. */
export type HintGrade = "place" | "technique" | "picture";

export type Mode = "ask" | "digit" | "note" | "markup" | "chain" | "give";
export type Brush = "cells" | "marks" | "arrows" | "labels";

export interface Tool {
  mode: Mode;
  /** Cells such as "r3c4". The arrow keys move on from the last. */
  selection: string[];
  /** Whether a tap adds to the selection, as Shift does. */
  isAdding: boolean;
  brush: Brush;
  paint: Paint;
  arrow: ArrowKind;
  /** Where the arrow that is being drawn starts. */
  tail?: Candidate;
}

export interface Notice {
  text: string;
  isError?: boolean;
  actions?: { label: string; transition: Transition }[];
}

export const BOARD: Focus = { kind: "board" };

/** Where a move leaves the reader: at the next step, unless they want no spoilers. */
export function onward({ spoilers }: Preferences): Focus {
  return spoilers ? { kind: "next" } : BOARD;
}

export function initialState(game: Game, preferences: Preferences): State {
  const mode = preferences.spoilers ? "ask" : "digit";
  const tool: Tool = { mode, selection: [], isAdding: false, brush: "cells", paint: 0, arrow: "strong" };
  return { game, focus: onward(preferences), tool, preferences, moves: 0 };
}

/** The step that is being explained. A hint holds its step back until the last grade. */
export function shownStepOf(focus: Focus): Step | undefined {
  if (focus.kind === "step") return focus.step;
  if (focus.kind === "refutation") return focus.steps[focus.index];
  return focus.kind === "hint" && focus.grade === "picture" ? focus.ladder[focus.rung] : undefined;
}

export function inTurn(...transitions: Transition[]): Transition {
  return (state) => transitions.reduce((next, transition) => transition(next), state);
}

export function focusOn(focus: Focus): Transition {
  return (state) => ({ ...state, focus, notice: undefined });
}

export function tell(notice: Notice | undefined): Transition {
  return (state) => ({ ...state, notice });
}

export function setTool(changes: Partial<Tool>): Transition {
  return (state) => ({ ...state, tool: { ...state.tool, ...changes } });
}
