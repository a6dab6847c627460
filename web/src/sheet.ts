// A sheet is what a person has in front of them: digits that may clash, notes that may be partial,
// and markup. It is held as one URL-safe word, which every later release can open.

import { wasm } from "./bindings.js";
import type { Change, SheetFacts, Step, View, WrittenSheet } from "./types.js";

export type Sheet = string;

/** A puzzle as a sheet. With `keeping`, that sheet's own notes and markup come along. */
export function sheet_of(puzzle: string, keeping?: Sheet): Sheet {
  return wasm().sheet_of(puzzle, keeping);
}

/** A sheet from a picture's reading, or from a line or grid that `parse` refuses for a conflict. */
export function written_sheet(written: WrittenSheet): Sheet;
export function written_sheet(text: string): Sheet | undefined;
export function written_sheet(written: WrittenSheet | string): Sheet | undefined {
  return wasm().written_sheet(written);
}

/** The sheet after a change. None is refused for breaking a rule of sudoku. */
export function change_sheet(sheet: Sheet, change: Change): Sheet {
  return wasm().change_sheet(sheet, change);
}

/** What the sheet shows, and the position that the solver takes from it. */
export function read_sheet(sheet: Sheet): SheetFacts {
  return wasm().read_sheet(sheet);
}

/** Whether the player's notes list every candidate that is left; `undefined` if only they can say. */
export function has_complete_notes(sheet: Sheet): boolean | undefined {
  return wasm().has_complete_notes(sheet);
}

/** A standalone SVG picture of the sheet with its markup, and of a step in its position. */
export function render_sheet(sheet: Sheet, step?: Step, view?: View): string {
  return wasm().render_sheet(sheet, step, view);
}
