// What the page says when something has been opened, or could not be.

import { type Failure, type LensError, read_sheet, type Sheet, type Step } from "sudoku-lens";
import { messageOf } from "sudoku-lens/ui";
import { digitAndCell } from "../../cell-names.js";
import { say, sentences } from "../../words.js";
import type { Restored } from "../keeping/backup.js";
import type { Notice, PageView } from "../state/state.js";

const MOST_NAMED = 10;

/** An error's message, with its line if the text has several. */
export function failureIn(text: string, error: unknown): Notice {
  const { at } = error as LensError;
  const place = at && text.trim().includes("\n") && say("line-of-text", { line: `${at.line}` });
  return { text: sentences(messageOf(error), place), isError: true };
}

export function holding({ name }: Step, note?: string): Notice {
  return { text: sentences(say("chain-holds", { name }), note) };
}

export function skippedInWords(skipped: Failure[]): string {
  const [first] = skipped;
  const lines = skipped.slice(0, MOST_NAMED).flatMap(({ at }) => (at ? [`${at.line}`] : []));
  const [count, [line]] = [skipped.length, lines];
  if (!line) return sentences(say("skipped-entries", { count }), first?.message);
  if (count === 1) return sentences(say("skipped-line", { line }), first?.message);
  return count > lines.length
    ? say("skipped-many-lines", { count, lines })
    : say("skipped-lines", { count, lines });
}

/** The board puts away a note that a digit rules out, which would look as if it had been lost. */
export function ruledOutInWords(sheet: Sheet, view: PageView): string | undefined {
  const { ruledOut } = read_sheet(sheet);
  if (!ruledOut.length) return undefined;
  if (view !== "full") return say("ruled-out-unnamed", { count: ruledOut.length });
  const notes = ruledOut.slice(0, MOST_NAMED).map((mark) => say("ruled-out-note", digitAndCell(mark)));
  const [count, more] = [ruledOut.length, ruledOut.length - notes.length];
  return more ? say("ruled-out-many", { count, notes, more }) : say("ruled-out", { count, notes });
}

export function restoredInWords({ added, known, unread, isSaved }: Restored): Notice {
  const text = sentences(
    say("restored"),
    added > 0 && say("games-added", { count: added }),
    known > 0 && say("games-known", { count: known }),
    unread > 0 && say("games-unread", { count: unread }),
    !isSaved && say("restored-unsaved"),
  );
  return { text, isError: unread > 0 || !isSaved };
}
