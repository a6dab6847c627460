// The simple view's card for playing: the keypad, Undo, Notes and Hint.

import { effect } from "@preact/signals-core";
import { button, fill, h, setAvailable } from "sudoku-lens/ui";
import { shownWhen, toggleButton } from "../../choice.js";
import { say } from "../../words.js";
import { undo } from "../state/editing.js";
import { giveHint } from "../state/hints.js";
import { chooseMode } from "../state/playing.js";
import type { Store } from "../store.js";
import { keypad, skipKey } from "./keypad.js";

export function bindSimpleTools(store: Store, card: HTMLElement): void {
  const isNoting = (): boolean => store.mode.value === "note";
  const isPlaying = (): boolean => store.mode.value !== "give" && !store.isSolved.value;
  const back = button(say("undo"), () => store.dispatch(undo));
  const notes = toggleButton(say("mode-note"), isNoting, () =>
    store.dispatch(chooseMode(isNoting() ? "digit" : "note")),
  );
  const hint = button(say("hint"), () => store.dispatch(giveHint));
  effect(() => {
    setAvailable(back, store.game.value.past.length > 0);
    // The card has the leading button while it tells of a hint.
    hint.classList.toggle("lens-primary", !["way", "mistake"].includes(store.focus.value.kind));
    card.dataset.mode = store.isSolved.value && store.mode.value !== "give" ? "solved" : store.mode.value;
  });
  fill(
    card,
    keypad(store),
    h("div", { class: "row" }, back, skipKey(store), shownWhen(isPlaying, notes), shownWhen(isPlaying, hint)),
  );
}
