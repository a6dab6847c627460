// Counts the time that a game is played: while it is unsolved, and on a board that can be seen.

import { computed, effect, signal } from "@preact/signals-core";
import type { Transition } from "./state/state.js";
import type { Store } from "./store.js";

/** A device that slept with the page in view has not been playing. */
const TICK_MS = 15_000;

function spend(id: string, seconds: number): Transition {
  return (state) => {
    const { game } = state;
    return game.id === id ? { ...state, game: { ...game, seconds: (game.seconds ?? 0) + seconds } } : state;
  };
}

export function keepTime(store: Store): void {
  const isSeen = signal(!document.hidden);
  document.addEventListener("visibilitychange", () => {
    isSeen.value = !document.hidden;
  });
  const ownId = store.part(({ game }) => (game.isOwn && !game.now.cursor ? game.id : undefined));
  const played = computed(() => (isSeen.value && !store.isSolved.value ? ownId.value : undefined));
  effect(() => {
    const id = played.value;
    if (id === undefined) return;
    let since = performance.now();
    const count = (): void => {
      const elapsed = performance.now() - since;
      const seconds = Math.floor(Math.min(elapsed, 2 * TICK_MS) / 1000);
      since = performance.now() - (elapsed % 1000);
      if (seconds) store.dispatch(spend(id, seconds));
    };
    const timer = setInterval(count, TICK_MS);
    // Just before each move, so that the move is stamped with its time.
    const listening = new AbortController();
    for (const action of ["click", "keydown"])
      document.addEventListener(action, count, { capture: true, signal: listening.signal });
    return () => {
      clearInterval(timer);
      listening.abort();
      count();
    };
  });
}
