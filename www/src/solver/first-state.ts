import { sheet_of } from "sudoku-lens";
import { loadPreferences, loadView } from "../preferences.js";
import type { Shelf } from "./keeping/shelf.js";
import { lookAt } from "./state/game.js";
import { openingFocus } from "./state/moves.js";
import { restingFocus } from "./state/resting.js";
import { initialState, type PageView, type State } from "./state/state.js";

/** From our generator. Its path starts with an XY-Chain. */
const EXAMPLE =
  ":0000:x:5...3+6..+4.+46.+815.2....54.9+6...+16.9+488+6.+4....11+94.2+8+7+6..2.61.+4+8.4.18.+26..+6...4...7:253 397 398 546 553 576 589 592 593 598 713 714 733 813 832 994::";

/** What the bare address shows. A game that was kept gives nothing away unasked. */
export function firstState(shelf: Shelf, view: PageView = loadView()): State {
  const last = shelf.last() ?? sheet_of(EXAMPLE);
  const isOnlySeen = typeof last === "string";
  const state = initialState(isOnlySeen ? lookAt({ sheet: last }) : last, loadPreferences(), view);
  return { ...state, focus: isOnlySeen ? openingFocus(state) : restingFocus(state.game.now) };
}
