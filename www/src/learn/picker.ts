// Choosing candidates on a board, by pointer, by keys or with a pad of digits.

import type { Candidate, Position } from "sudoku-lens";
import { type Board, fill, h, setAvailable } from "sudoku-lens/ui";
import { ARROWS } from "../arrow-keys.ts";
import { ALL_CELLS, DIGITS } from "../cell-names.js";
import { say } from "../words.ts";
import { spoken } from "./names.ts";
import type { Task } from "./round.ts";
import { isSecondClick, singlePress } from "./single-press.ts";

export class Picker {
  readonly grid: HTMLElement;
  readonly controls: HTMLElement;
  chosen: Candidate[] = [];
  /** Called when the learner changes the answer. */
  onchange?: () => void;

  readonly #board: Board;
  readonly #task: Task;
  readonly #where = h("p", { class: "quiet", "aria-live": "polite" });
  readonly #choices = h("p", { class: "choices", "aria-live": "polite" });
  readonly #pad = DIGITS.map((digit) => singlePress(digit, () => this.#toggle(digit)));
  #position?: Position;
  #cursor?: number;
  #isTouch = false;

  constructor(board: Board, task: Task) {
    this.#board = board;
    this.#task = task;
    const label = say("practice-grid");
    this.grid = h(
      "div",
      { class: "grid", tabindex: 0, role: "application", "aria-label": label },
      board.element,
    );
    const pad = h("div", { class: "pad", role: "group", "aria-label": say("practice-pad") }, ...this.#pad);
    this.controls = h("div", {}, this.#where, pad, this.#choices);
    this.grid.addEventListener("keydown", (event) => this.#handleKey(event));
    this.grid.addEventListener("pointerdown", ({ pointerType }) => {
      this.#isTouch = pointerType === "touch";
    });
    board.onpress = ({ cell, candidate }, event) => {
      if (!cell || !this.#position) return;
      this.#cursor = ALL_CELLS.indexOf(cell);
      // A pencil mark is far smaller than a fingertip, so a tap picks only the cell.
      if (candidate && !this.#isTouch && !isSecondClick(event)) this.#toggle(candidate.charAt(0));
      else this.#show();
    };
  }

  /** Starts afresh, or without a position stops taking choices. */
  reset(position?: Position): void {
    this.#position = position;
    this.#cursor = undefined;
    this.chosen = [];
    this.controls.hidden = !position;
    this.#show();
  }

  #handleKey(event: KeyboardEvent): void {
    const move = ARROWS[event.key];
    if (!this.#position || event.ctrlKey || event.metaKey || event.altKey) return;
    if (!move && !/^[1-9]$/.test(event.key)) return;
    event.preventDefault();
    if (move) this.#move(move);
    else if (!event.repeat) this.#toggle(event.key);
  }

  #move([down, across]: [number, number]): void {
    const at = this.#cursor;
    this.#cursor = at === undefined ? 0 : ((Math.floor(at / 9) + down + 9) % 9) * 9 + ((at + across + 9) % 9);
    this.#show();
  }

  #digits(): string {
    return this.#position?.candidates[this.#cursor ?? -1] ?? "";
  }

  #toggle(digit: string): void {
    if (this.#digits().includes(digit)) {
      const mark = digit + ALL_CELLS[this.#cursor ?? -1];
      const others = this.#task === "place" ? [] : this.chosen.filter((other) => other !== mark);
      this.chosen = this.chosen.includes(mark) ? others : [...others, mark];
      this.onchange?.();
    }
    this.#show();
  }

  #show(): void {
    const [cursor, digits] = [ALL_CELLS[this.#cursor ?? -1], this.#digits()];
    const describe = (cell: string): string =>
      digits ? say("cell-holds", { cell, digits: [...digits] }) : say("cell-filled", { cell });
    fill(this.#where, cursor ? describe(cursor) : say("practice-help"));
    for (const [index, key] of this.#pad.entries()) {
      setAvailable(key, digits.includes(`${index + 1}`));
      key.ariaPressed = String(this.chosen.includes(`${index + 1}${cursor}`));
    }
    const [task, marks] = [this.#task, this.chosen.map(spoken)];
    fill(this.#choices, marks.length ? say("chosen", { task, marks }) : say("nothing-chosen", { task }));
    this.#board.update({ cursor, [this.#task === "remove" ? "marked" : "ringed"]: this.chosen });
  }
}
