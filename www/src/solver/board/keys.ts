// The keyboard. Its keys are those that SudokuPad's players know; dialogs/keys.ts lists them.

import { effect } from "@preact/signals-core";
import { type Board, describeCell, h, type Walkthrough } from "sudoku-lens/ui";
import { ALL_CELLS, cellIndex } from "../../cell-names.js";
import { ARROWS, digitOf } from "../../grid-keys.js";
import { say } from "../../words.js";
import { openKeys } from "../dialogs/keys.js";
import { erase, redo, undo } from "../state/editing.js";
import type { PlayMode } from "../state/game.js";
import { giveHint } from "../state/hints.js";
import { chooseMode, paintCells, pressDigit } from "../state/playing.js";
import { moveCursor } from "../state/selecting.js";
import {
  type Mode,
  modeOf,
  type State,
  selectionOf,
  setTool,
  type Transition,
  tell,
} from "../state/state.js";
import { endTyping, typeBackspace, typeBlank } from "../state/typing.js";
import type { Store } from "../store.js";

const MODES: Record<string, PlayMode> = {
  z: "digit",
  x: "note",
  c: "note",
  v: "markup",
  b: "chain",
  a: "ask",
  w: "what-if",
};
const AFTER_SPACE: Partial<Record<Mode, PlayMode>> = { digit: "note", note: "markup" };
const WHILE_TYPING: Record<string, Transition> = {
  "0": typeBlank,
  ".": typeBlank,
  " ": typeBlank,
  Backspace: typeBackspace,
  Delete: typeBackspace,
  Enter: endTyping,
};

function withControl(event: KeyboardEvent): boolean {
  return event.ctrlKey || event.metaKey;
}

function anywhere(event: KeyboardEvent, { notice, game }: State): Transition | undefined {
  const key = withControl(event) ? event.key.toLowerCase() : "";
  if (key === "y" || (key === "z" && event.shiftKey)) return redo;
  if (key === "z") return undo;
  if (!key && event.key.toLowerCase() === "h") return event.repeat || game.now.cursor ? undefined : giveHint;
  if (event.key === "Escape") return notice ? tell(undefined) : setTool({ selection: [], tail: undefined });
  return undefined;
}

function digitKey(event: KeyboardEvent): Transition | undefined {
  const digit = digitOf(event);
  if (!digit) return undefined;
  if (withControl(event) && event.shiftKey) return paintCells(Number(digit) - 1);
  return pressDigit(digit, withControl(event) || event.shiftKey ? "note" : undefined);
}

function onTheBoard(event: KeyboardEvent, mode: Mode, isOnControl: boolean): Transition | undefined {
  const { key } = event;
  const arrow = ARROWS[key];
  if (arrow) return moveCursor(...arrow, event.shiftKey || withControl(event));
  const digit = digitKey(event);
  if (digit) return digit;
  if (withControl(event)) return key === "a" ? setTool({ selection: ALL_CELLS }) : undefined;
  if (isOnControl && (key === " " || key === "Enter")) return undefined;
  if (mode === "give") return WHILE_TYPING[key];
  if (key === "Backspace" || key === "Delete") return erase;
  const chosen = key === " " ? (AFTER_SPACE[mode] ?? "digit") : MODES[key];
  return chosen && chooseMode(chosen);
}

export function bindKeys(store: Store, board: Board, walkthrough: Walkthrough): void {
  const { canvas } = board;
  Object.assign(canvas, {
    tabIndex: 0,
    role: "application",
    ariaLabel: say("board-keys"),
  });
  canvas.addEventListener("focus", () => {
    if (canvas.matches(":focus-visible") && !selectionOf(store.state).length)
      store.dispatch(moveCursor(0, 0, false));
  });

  document.addEventListener("keydown", (event) => {
    const [target, { state }] = [event.target as Element, store];
    const isForOthers =
      target.closest("textarea, [type=text], select") || document.querySelector("dialog[open]");
    if (event.defaultPrevented || event.altKey || isForOthers || state.view === "door") return;
    if (event.key === "?") return openKeys();
    const isArrow = event.key in ARROWS;
    if (isArrow && target.matches("[type=radio], [type=range]")) return;
    if (isArrow && target !== canvas && walkthrough.handleKey(event)) return;
    const isPlaying = target === canvas || selectionOf(state).length > 0;
    const isOnControl = target.matches("button, a, input, summary");
    const transition =
      anywhere(event, state) ?? (isPlaying ? onTheBoard(event, modeOf(state), isOnControl) : undefined);
    if (!transition) return;
    event.preventDefault();
    store.dispatch(transition);
  });

  effect(() => {
    // The arrow keys go from the board to the answer, once the card shows it.
    if (store.focus.value.kind !== "refutation" || document.activeElement !== canvas) return;
    queueMicrotask(() => walkthrough.element.querySelector<HTMLElement>(".lens-sentence")?.focus());
  });

  const spoken = h("p", { class: "lens-hidden", "aria-live": "polite" });
  board.element.append(spoken);
  effect(() => {
    const selection = store.selection.value;
    const cell = selection.at(-1);
    const content = cell && describeCell(store.face.value, cellIndex(cell));
    spoken.textContent = cell && content ? say("selection", { cell, content, count: selection.length }) : "";
  });
}
