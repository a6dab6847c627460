// Puts each change of the player's own game on the shelf.

import { effect, type ReadonlySignal, signal } from "@preact/signals-core";
import { askToPersist } from "../../storage.js";
import { type Notice, tell } from "../state/state.js";
import type { Store } from "../store.js";
import type { Shelf } from "./shelf.js";

/** The signal is false while the shelf's copy of the game is behind. `warning` is shown once if it is. */
export function keepSaved(store: Store, shelf: Shelf, warning: Notice): ReadonlySignal<boolean> {
  const isSaved = signal(true);
  let hasWarned = false;
  effect(() => {
    const game = store.game.value;
    // Nothing has been seen there, and the next visit is a first one still.
    if (store.view.value === "door") return;
    if (!game.isOwn) return shelf.resumeWith({ seen: game.now.sheet });
    const put = shelf.put(game);
    isSaved.value = put.isSaved;
    if (put.id !== game.id)
      return store.dispatch((state) => ({ ...state, game: { ...state.game, id: put.id } }));
    if (!game.past.length) return;
    askToPersist();
    if (put.isSaved || hasWarned) return;
    hasWarned = true;
    store.dispatch(tell(warning));
  });
  return isSaved;
}
