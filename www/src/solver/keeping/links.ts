// The address's fragment: `#p=<puzzle>`, `#step=<stored>`, `#sheet=<sheet>` with or without a step, and a story.

import { decode, encode, read_sheet, type Sheet, type Step, sheet_of } from "sudoku-lens";
import { type Fields, writeFragment } from "sudoku-lens/ui";
import type { Moment } from "../state/game.js";
import { openPageOf, sheetOfPage } from "../state/manuscript.js";

/** Chrome shows no more of an address, and mail and bookmarks keep less. */
const LONGEST_STORY = 30_000;

function boardFields(sheet: Sheet, step: Step | undefined): Record<string, string> {
  const { position } = read_sheet(sheet);
  const fields: Record<string, string> = {};
  if (!position || sheet_of(position.text) !== sheet) fields.sheet = sheet;
  else if (!step) fields.puzzle = position.text;
  if (position && step) fields.step = encode(position.text, step);
  return fields;
}

/** Without `spoilers`, whoever opens it is not shown the next step either. */
function fragmentWith(fields: Record<string, string>, spoilers: boolean): string {
  return writeFragment(spoilers ? fields : { ...fields, "hide-answer": "true" });
}

/** A link to what is on the board. */
export function fragmentOf(sheet: Sheet, step: Step | undefined, spoilers: boolean): string {
  return fragmentWith(boardFields(sheet, step), spoilers);
}

/** The page's own address. It holds the story too where that fits, since a browser may clear its storage. */
export function addressOf(now: Moment, step: Step | undefined, spoilers: boolean): string {
  const { sheet, story, page } = now;
  if (story === undefined || story.length > LONGEST_STORY) return fragmentOf(sheet, step, spoilers);
  const opened = openPageOf(now);
  const isAtPage = opened && sheetOfPage(opened) === sheet;
  const fields: Record<string, string> = { story };
  if (page !== undefined) fields.page = String(page + 1);
  fields.edit = "true";
  if (!isAtPage) fields.sheet = sheet;
  return fragmentWith(fields, spoilers);
}

/** The sheet and the step that the fields hold in stored form, if they do. It throws if they are damaged. */
export function placeIn(fields: Fields): { sheet: Sheet; step?: Step } | undefined {
  const stored = fields.step === undefined ? undefined : decode(fields.step);
  const sheet = fields.sheet ?? (stored && sheet_of(stored.position.text));
  if (sheet === undefined) return undefined;
  const holdsThere = read_sheet(sheet).position?.text === stored?.position.text;
  return { sheet, step: holdsThere ? stored?.step : undefined };
}
