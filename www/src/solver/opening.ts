// Text and files on their way to the board. Whatever goes wrong, the board keeps what it had.

import {
  decode_text,
  edit,
  find_chain,
  type LensError,
  list,
  mistakes,
  type Position,
  parse,
} from "sudoku-lens";
import { messageOf } from "sudoku-lens/ui";
import { judge } from "./chain.js";
import { openPicker } from "./picker-dialog.js";
import { faultOf, type Place, type Session } from "./session.js";

/** UTF-16 takes two bytes for each character of the most that can be read. */
const LARGEST_FILE = 32 * 2 ** 20;

type Opener = (place: Place) => void;

/** Says whether the position was opened. */
function openPosition(session: Session, position: Position, open: Opener): boolean {
  const fault = faultOf(position);
  if (!fault) {
    open({ position });
    return true;
  }
  const recompute = (): void => session.go({ position: edit(position.text, "recompute") });
  const { wrong, erased } = mistakes(position.text);
  const actions = [
    ...(erased.length && !wrong.length ? [{ label: "Recompute the pencil marks", run: recompute }] : []),
    { label: "Open it anyway", run: () => session.go({ position }) },
  ];
  session.tell({ text: fault.message, isError: true, actions });
  return false;
}

/** A chain without a grid is about the position on the board. */
function openChain(session: Session, post: string, chain: string, open: Opener): boolean {
  let position = session.position;
  try {
    position = parse(post)[0] ?? position;
  } catch (error) {
    // A grid that is there but wrong has a place in the text.
    if ((error as LensError).at) throw error;
  }
  const draft = judge(position, chain);
  if (!draft.step) throw new Error(draft.verdict);
  if (draft.isProof) {
    open({ position, step: draft.step });
    session.tell({ text: `Your chain holds. Its name is ${draft.step.name}.` });
  } else {
    open({ position });
    session.sketch(draft);
  }
  return draft.isProof;
}

/** Says whether the text could be used as it is. */
export function openText(
  session: Session,
  text: string,
  open: Opener = (place) => session.go(place),
): boolean {
  const openLine = (line: string): boolean => openPosition(session, parse(line)[0] as Position, open);
  try {
    const chain = find_chain(text);
    if (chain) return openChain(session, text, chain, open);
    const puzzles = list(text);
    if (puzzles.length === 1) return puzzles.every(openLine);
    session.tell(undefined);
    openPicker(puzzles, openLine);
    return true;
  } catch (error) {
    const { at } = error as LensError;
    const where = at && text.trim().includes("\n") ? ` (Line ${at.line} of the text.)` : "";
    session.tell({ text: messageOf(error) + where, isError: true });
    return false;
  }
}

export async function openFile(session: Session, file: File): Promise<void> {
  try {
    if (file.type.startsWith("image/"))
      throw new Error("Pictures cannot be read. Type the digits into the grid, or paste them as text.");
    if (file.size > LARGEST_FILE)
      throw new Error("This file is too large. Split it, or use the command line.");
    openText(session, decode_text(new Uint8Array(await file.arrayBuffer())));
  } catch (error) {
    session.tell({ text: messageOf(error), isError: true });
  }
}
