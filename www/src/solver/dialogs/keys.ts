import { h } from "sudoku-lens/ui";
import { openDialog } from "./dialog.js";

const KEYS: [keys: string, effect: string][] = [
  ["Arrows", "Move on the board, or through a step's sentences"],
  ["Shift or Ctrl + arrow, click or drag", "Select more cells"],
  ["Ctrl + A, Esc", "Select all, select none"],
  ["1 to 9", "What the mode says: a digit, a note or a colour"],
  ["Shift or Ctrl + digit", "A note"],
  ["Ctrl + Shift + 1 to 6", "A colour"],
  ["Shift + click on a mark", "The other colour of the pair, or a group in a chain"],
  ["Delete", "Erase"],
  ["Z, X or C, V", "Digits, Notes, Colour"],
  ["Space", "The next of those three"],
  ["A, B", "Ask why, Chain"],
  ["H", "A hint, and then more of it"],
  ["Ctrl + Z, Ctrl + Y", "Undo, redo"],
];

export function openKeys(): void {
  const rows = KEYS.flatMap(([keys, effect]) => [h("dt", {}, keys), h("dd", {}, effect)]);
  openDialog("Keys", h("dl", { class: "keys" }, ...rows));
}
