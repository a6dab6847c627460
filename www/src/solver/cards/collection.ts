import { effect } from "@preact/signals-core";
import { button, fill, iconButton, setAvailable } from "sudoku-lens/ui";
import type { App } from "../app.js";
import { counted } from "../catalogue.js";
import { openPicker } from "../dialogs/picker.js";

/** Keeps an opened collection at hand for the next pick. */
export function bindCollection({ store, opener }: App, card: HTMLElement): void {
  const collection = store.part((state) => state.collection);
  const turn = (by: number): void => opener.pick((collection.value?.index ?? -1) + by, { isLooking: true });
  const previous = iconButton("previous", "Previous puzzle", () => turn(-1));
  const next = iconButton("next", "Next puzzle", () => turn(1));
  const pick = button(undefined, () => {
    const { puzzles = [], index } = collection.value ?? {};
    openPicker({ puzzles, skipped: [] }, (picked) => opener.pick(picked), index);
  });
  const close = iconButton("close", "Close the collection", () =>
    store.dispatch((state) => ({ ...state, collection: undefined })),
  );
  fill(card, previous, pick, next, close);
  effect(() => {
    const { puzzles = [], index = -1 } = collection.value ?? {};
    card.hidden = !puzzles.length;
    const place = `Puzzle ${(index + 1).toLocaleString("en")} of ${puzzles.length.toLocaleString("en")}`;
    pick.textContent = index < 0 ? counted(puzzles.length, "puzzle") : place;
    setAvailable(previous, index > 0);
    setAvailable(next, index + 1 < puzzles.length);
  });
}
