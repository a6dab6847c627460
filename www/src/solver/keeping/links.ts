// The address's fragment: `#p=<puzzle>`, `#step=<stored>`, or `#sheet=<sheet>` with or without a step.

import { decode, encode, read_sheet, type Sheet, type Step, sheet_of } from "sudoku-lens";
import { type Fields, writeFragment } from "sudoku-lens/ui";

/** Without `spoilers`, whoever opens it is not shown the next step either. */
export function fragmentOf(sheet: Sheet, step: Step | undefined, spoilers: boolean): string {
  const { position } = read_sheet(sheet);
  const fields: Record<string, string> = {};
  if (!position || sheet_of(position.text) !== sheet) fields.sheet = sheet;
  else if (!step) fields.puzzle = position.text;
  if (position && step) fields.step = encode(position.text, step);
  if (!spoilers) fields["hide-answer"] = "true";
  return writeFragment(fields);
}

/** The sheet and the step that the fields hold in stored form, if they do. It throws if they are damaged. */
export function placeIn(fields: Fields): { sheet: Sheet; step?: Step } | undefined {
  const stored = fields.step === undefined ? undefined : decode(fields.step);
  const sheet = fields.sheet ?? (stored && sheet_of(stored.position.text));
  if (sheet === undefined) return undefined;
  const holdsThere = read_sheet(sheet).position?.text === stored?.position.text;
  return { sheet, step: holdsThere ? stored?.step : undefined };
}
