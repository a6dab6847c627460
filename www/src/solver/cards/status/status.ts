// What the card beside the board says while it explains no step.

import type { TechniqueId } from "sudoku-lens";
import type { Review } from "sudoku-lens/searcher";
import { say } from "../../../words.js";
import type { Game } from "../../state/game.js";
import { type Action, BOARD, focusOn, type Transition } from "../../state/state.js";

export interface Status {
  title: string;
  text: string;
  actions: (Action | false | undefined)[];
  /** Lesser buttons, after those. */
  choices?: Action[];
  /** An argument, a sentence to a line. */
  way?: string[];
  isBusy?: boolean;
  /** Offered for copying. */
  notation?: string;
  /** What somebody wrote, shown as it is. */
  quote?: string;
  /** A remark in small type, after the buttons. */
  aside?: string;
  /** Links to lessons, and the words that lead up to them. */
  lessons?: { label: string; techniques: TechniqueId[] };
}

export const act = (label: string, transition: Transition): Action => ({ label, transition });
export const lead = (label: string, transition: Transition): Action => ({
  label,
  transition,
  isPrimary: true,
});

/** The trainer reads the game from the shelf. */
export function toReview({ id, isOwn, past }: Game, label: string): Action | false {
  return isOwn && past.length > 0 && { label, href: `train/#review=${id}` };
}

export function busy(text: string): Status {
  return { title: say("searching"), text, actions: [act(say("cancel"), focusOn(BOARD))], isBusy: true };
}

export function hasPlayersMistake({ mistakes }: Review): boolean {
  return Boolean(mistakes?.wrong.length || mistakes?.erased.length);
}
