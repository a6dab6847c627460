// The reading beside the straightened picture, where any cell can be corrected.

import { effect, type ReadonlySignal, signal } from "@preact/signals-core";
import type { Reading } from "sudoku-lens/scan";
import { button, describeCell, fill, h, iconButton } from "sudoku-lens/ui";
import { cellIndex, cellName, DIGITS } from "../../cell-names.js";
import { segmented, shownWhen } from "../../choice.js";
import { say } from "../../words.js";
import { type Correction, EMPTY, type Kind, kindOf, writing } from "./corrections.js";
import { canvasOf } from "./pixels.js";

const MOVES: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -9, ArrowDown: 9 };
/** In CSS pixels. */
const CLEARANCE = 8;
const CELLS = Array.from({ length: 81 }, (_, index) => index);

function drawCell(control: HTMLElement, reading: Reading, cell: number): void {
  const { digits, givens, marks, doubtful } = reading;
  const isDoubtful = doubtful.includes(cellName(cell));
  const slots = DIGITS.map((digit) => h("small", {}, marks[cell]?.includes(digit) ? `${digit} ` : ""));
  fill(control, ...(digits[cell] === "." ? slots : [h(givens[cell] === "." ? "i" : "b", {}, digits[cell])]));
  const content = describeCell({ digits, givens, candidates: marks }, cell);
  const told = { cell: cellName(cell), content };
  control.ariaLabel = isDoubtful ? say("read-cell-doubtful", told) : say("read-cell", told);
  control.classList.toggle("doubtful", isDoubtful);
}

/** On a phone the keys stay at the foot of the dialog, over whatever has scrolled there. */
function bringAboveKeys(cell: HTMLElement | undefined, keys: HTMLElement): void {
  const hidden = cell
    ? cell.getBoundingClientRect().bottom + CLEARANCE - keys.getBoundingClientRect().top
    : 0;
  if (hidden > 0) keys.closest("dialog")?.scrollBy(0, hidden);
}

export function proofing(
  reading: ReadonlySignal<Reading>,
  correct: (cell: number, correction: Correction) => void,
  straightened: ImageData,
): [grids: HTMLElement, keys: HTMLElement] {
  const [chosen, kind] = [signal<number | undefined>(undefined), signal<Kind>("given")];
  const choose = (cell: number): void => {
    chosen.value = cell;
    kind.value = kindOf(reading.value, cell);
    requestAnimationFrame(() => bringAboveKeys(cells[cell], corrector));
  };
  const write = (digit: string | undefined): void => {
    const cell = chosen.value;
    if (cell === undefined) return;
    correct(cell, digit ? writing(reading.value, cell, digit, kind.value) : EMPTY);
  };
  const cells = CELLS.map((cell) =>
    button(undefined, () => choose(cell), { class: "cell", onfocus: () => choose(cell) }),
  );
  const frames = CELLS.map((cell) => h("span", { class: "cell", onclick: () => cells[cell]?.focus() }));
  effect(() => {
    const tabStop = chosen.value ?? cellIndex(reading.value.doubtful[0] ?? "r1c1");
    cells.forEach((control, cell) => {
      drawCell(control, reading.value, cell);
      control.classList.toggle("chosen", cell === chosen.value);
      control.tabIndex = cell === tabStop ? 0 : -1;
      frames[cell]?.setAttribute("class", control.className);
    });
  });

  const grid = h("div", { class: "reading", role: "group", "aria-label": say("what-was-read") }, ...cells);
  grid.addEventListener("keydown", (event) => {
    const move = MOVES[event.key];
    if (move) cells[(chosen.value ?? 0) + move]?.focus();
    else if (DIGITS.includes(event.key)) write(event.key);
    else if (["Backspace", "Delete", "0"].includes(event.key)) write(undefined);
    else return;
    event.preventDefault();
  });
  const picture = h("div", { class: "straightened" }, canvasOf(straightened, say("straightened")), ...frames);
  const keys = DIGITS.map((digit) => button(digit, () => write(digit)));
  const kinds = segmented(
    say("write-kind"),
    { given: say("write-given"), entry: say("write-entry"), mark: say("write-mark") },
    () => kind.value,
    (value) => {
      kind.value = value;
    },
  );
  const keypad = h(
    "div",
    { class: "keypad" },
    ...keys,
    iconButton("erase", say("empty-cell"), () => write(undefined)),
  );
  const corrector = shownWhen(() => chosen.value !== undefined, h("div", { class: "panel" }, kinds, keypad));
  return [h("div", { class: "proofing" }, picture, grid), corrector];
}
