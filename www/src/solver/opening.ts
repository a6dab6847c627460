// Text on its way to the board. Whatever goes wrong, the board keeps what it had.

import { edit, type LensError, mistakes, type Position, parse } from "sudoku-lens";
import { messageOf } from "#web/ui/dom.js";
import { faultOf, type Place, type Session } from "./session.js";

type Opener = (place: Place) => void;

/** Says whether the position was opened. */
export function openPosition(session: Session, position: Position, open: Opener): boolean {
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

/** Says whether the text could be used. */
export function openText(
  session: Session,
  text: string,
  open: Opener = (place) => session.go(place),
): boolean {
  try {
    const [position] = parse(text);
    return position !== undefined && openPosition(session, position, open);
  } catch (error) {
    const { at } = error as LensError;
    const where = at && text.trim().includes("\n") ? ` (Line ${at.line} of the text.)` : "";
    session.tell({ text: messageOf(error) + where, isError: true });
    return false;
  }
}
