import { effect } from "@preact/signals-core";
import { button, fill, iconButton, setAvailable } from "sudoku-lens/ui";
import { say } from "../../words.js";
import type { App } from "../app.js";
import { openPicker } from "../dialogs/picker.js";

/** Keeps an opened collection at hand for the next pick. */
export function bindCollection({ store, opener }: App, card: HTMLElement): void {
  const collection = store.part((state) => state.collection);
  const turn = (by: number): void => opener.pick((collection.value?.index ?? -1) + by, { isLooking: true });
  const previous = iconButton("previous", say("previous-puzzle"), () => turn(-1));
  const next = iconButton("next", say("next-puzzle"), () => turn(1));
  const pick = button(undefined, () => {
    const { puzzles = [], index } = collection.value ?? {};
    openPicker({ puzzles, skipped: [] }, (picked) => opener.pick(picked), index);
  });
  const close = iconButton("close", say("close-collection"), () =>
    store.dispatch((state) => ({ ...state, collection: undefined })),
  );
  fill(card, previous, pick, next, close);
  effect(() => {
    const { puzzles = [], index = -1 } = collection.value ?? {};
    card.hidden = !puzzles.length;
    const count = puzzles.length;
    pick.textContent =
      index < 0 ? say("puzzle-count", { count }) : say("puzzle-place", { number: index + 1, count });
    setAvailable(previous, index > 0);
    setAvailable(next, index + 1 < puzzles.length);
  });
}
