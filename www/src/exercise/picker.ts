// Choosing cells and candidates on a board, by pointer, by keys or with a pad of digits.

import { effect, type ReadonlySignal, signal } from "@preact/signals-core";
import { read_sheet } from "sudoku-lens";
import { type Board, h, setAvailable } from "sudoku-lens/ui";
import { cellIndex, DIGITS } from "../cell-names.js";
import { ARROWS, cellAfter, digitOf } from "../grid-keys.ts";
import { isSecondClick, singlePress } from "../learn/single-press.ts";
import { say } from "../words.ts";
import { type Exercise, type Move, pressCell, pressMark, roundOf } from "./state.ts";

export class Picker {
  readonly grid: HTMLElement;
  readonly pad: HTMLElement;
  /** The cell that the keys and the pad are about. */
  readonly cursor = signal<string | undefined>(undefined);

  readonly #exercise: ReadonlySignal<Exercise>;
  readonly #make: (move: Move) => void;
  #isTouch = false;

  constructor(board: Board, exercise: ReadonlySignal<Exercise>, make: (move: Move) => void) {
    this.#exercise = exercise;
    this.#make = make;
    const spoken = h("p", { class: "lens-hidden", "aria-live": "polite" });
    const attributes = {
      class: "grid",
      tabindex: 0,
      role: "application",
      "aria-label": say("practice-grid"),
    };
    this.grid = h("div", attributes, board.element, spoken);
    const keys = DIGITS.map((digit) => singlePress(digit, () => this.#pressDigit(digit, false)));
    this.pad = h("div", { class: "pad", role: "group", "aria-label": say("practice-pad") }, ...keys);
    this.grid.addEventListener("keydown", (event) => this.#handleKey(event));
    this.grid.addEventListener("pointerdown", ({ pointerType }) => {
      this.#isTouch = pointerType === "touch";
    });
    board.onpress = ({ cell, candidate }, event) => {
      if (cell && !isSecondClick(event)) this.#press(cell, candidate, event.shiftKey);
    };
    effect(() => {
      const [cell, digits] = [this.cursor.value, this.#digits()];
      for (const [index, key] of keys.entries()) {
        setAvailable(key, digits.includes(`${index + 1}`));
        key.ariaPressed = String(exercise.value.marks.includes(`${index + 1}${cell}`));
      }
      spoken.textContent = cell ? this.#describe(cell) : "";
    });
  }

  #describe(cell: string): string {
    const { digits, candidates } = read_sheet(this.#exercise.value.sheet);
    const [digit = ".", marks = ""] = [digits[cellIndex(cell)], candidates[cellIndex(cell)]];
    if (digit !== ".") return say("cell-filled", { cell, digit });
    return marks ? say("cell-holds", { cell, digits: [...marks] }) : say("cell-open", { cell });
  }

  /** Without pencil marks on show, the pad does not give them away. */
  #digits(): string {
    const [exercise, cell] = [this.#exercise.value, this.cursor.value];
    const held = (cell && roundOf(exercise).position.candidates[cellIndex(cell)]) || "";
    return held && read_sheet(exercise.sheet).notes === "hidden" ? DIGITS.join("") : held;
  }

  #press(cell: string, candidate: string | null | undefined, withShift: boolean): void {
    const { tool, outcome } = this.#exercise.value;
    if (outcome) return;
    this.cursor.value = tool === "pattern" ? undefined : cell;
    if (tool === "pattern") this.#make(pressCell(cell));
    // A pencil mark is far smaller than a fingertip, so a tap picks only the cell.
    else if (candidate && !this.#isTouch) this.#make(pressMark(candidate, withShift));
  }

  #pressDigit(digit: string, withShift: boolean): void {
    if (this.#digits().includes(digit)) this.#make(pressMark(digit + this.cursor.value, withShift));
  }

  #handleKey(event: KeyboardEvent): void {
    const [{ tool, outcome }, cell] = [this.#exercise.value, this.cursor.value];
    if (outcome || event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROWS[event.key];
    const digit = digitOf(event);
    if (arrow) this.cursor.value = cellAfter(cell, ...arrow);
    else if (event.key === " " && tool === "pattern" && cell) this.#make(pressCell(cell));
    else if (!digit) return;
    else if (!event.repeat) this.#pressDigit(digit, event.shiftKey);
    event.preventDefault();
  }
}
