// Keeps the address and the session in step: `#p=<puzzle>` for a position, `#step=<stored>` with a step.

import { decode, encode, type TechniqueId } from "sudoku-lens";
import { messageOf, readFragment, writeFragment } from "sudoku-lens/ui";
import { openText } from "./opening.js";
import type { Place, Session } from "./session.js";

export function fragmentOf({ position, step }: Place): string {
  return writeFragment(step ? { step: encode(position.text, step) } : { puzzle: position.text });
}

/** Says whether the address named anything. What it names but cannot give is reported. */
function follow(session: Session): boolean {
  const { puzzle, step, chain, technique } = readFragment(location.hash);
  try {
    if (step !== undefined) session.arrive(decode(step));
    else if (puzzle !== undefined && technique)
      openText(session, puzzle, ({ position }) => session.seek(position, technique as TechniqueId));
    else if (puzzle !== undefined)
      openText(session, chain ? `${puzzle}\n${chain}` : puzzle, (place) => session.arrive(place));
  } catch (error) {
    session.tell({ text: `This link cannot be opened. ${messageOf(error)}`, isError: true });
  }
  return step !== undefined || puzzle !== undefined;
}

/** `home` is what the page shows when its address names nothing. */
export function bindAddress(session: Session, home: Place): void {
  let [moves, written] = [session.moves, ""];
  const describe = (): string => `${session.position.text} ${session.shownStep?.notation}`;
  const open = (): void => {
    if (!follow(session)) session.arrive(home, true);
    written = describe();
  };
  session.arrive(home, true);
  open();
  addEventListener("popstate", open);
  session.watch(() => {
    const isMove = session.moves !== moves;
    // A bare address stays bare, and a bad link stays visible, until the user does something.
    const isUntouched = session.position.text === home.position.text && session.moves === 0;
    if (describe() === written || isUntouched) return;
    [moves, written] = [session.moves, describe()];
    const fragment = fragmentOf({ position: session.position, step: session.shownStep });
    history[isMove ? "pushState" : "replaceState"](null, "", fragment);
  });
}
