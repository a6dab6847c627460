// What the page says when something has been opened, or could not be.

import { type Failure, type LensError, read_sheet, type Sheet, type Step } from "sudoku-lens";
import { messageOf } from "sudoku-lens/ui";
import { counted, markInWords } from "../catalogue.js";
import type { Restored } from "../keeping/backup.js";
import type { Notice } from "../state/state.js";

const MOST_NAMED = 10;

/** An error's message, with its line if the text has several. */
export function failureIn(text: string, error: unknown): Notice {
  const { at } = error as LensError;
  const place = at && text.trim().includes("\n") ? ` (Line ${at.line} of the text.)` : "";
  return { text: messageOf(error) + place, isError: true };
}

export function holding({ name }: Step, note?: string): Notice {
  return { text: [`Your chain holds. Its name is ${name}.`, note].filter(Boolean).join(" ") };
}

export function skippedInWords(skipped: Failure[]): string {
  const [first] = skipped;
  const lines = skipped.slice(0, MOST_NAMED).flatMap(({ at }) => at?.line ?? []);
  if (skipped.length === 1)
    return `${lines.length ? `Line ${lines} was skipped.` : "One entry was skipped."} ${first?.message}`;
  if (!lines.length)
    return `${skipped.length} entries could not be read, and were skipped. ${first?.message}`;
  const more = skipped.length > lines.length ? ", and more" : "";
  return `${counted(skipped.length, "line")} could not be read, and were skipped: ${lines.join(", ")}${more}.`;
}

/** The board puts away a note that a digit rules out, which would look as if it had been lost. */
export function ruledOutInWords(sheet: Sheet): string | undefined {
  const { ruledOut } = read_sheet(sheet);
  if (!ruledOut.length) return undefined;
  const named = ruledOut.slice(0, MOST_NAMED).map(markInWords).join(", ");
  const more = ruledOut.length > MOST_NAMED ? `, and ${ruledOut.length - MOST_NAMED} more` : "";
  return `The board leaves out ${counted(ruledOut.length, "note")} that a digit in the same row, column or box rules out: ${named}${more}.`;
}

export function restoredInWords({ added, known, unread, isSaved }: Restored): Notice {
  const sentences = [
    "Your settings and lessons are restored.",
    added > 0 && `${counted(added, "game")} came back, under New.`,
    known > 0 && `${counted(known, "game")} had not been lost.`,
    unread > 0 && `${counted(unread, "game")} could not be read.`,
    !isSaved && "This browser is not keeping them all, so keep the file.",
  ];
  return { text: sentences.filter(Boolean).join(" "), isError: unread > 0 || !isSaved };
}
