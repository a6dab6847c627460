// The close-up and the strip, as the settings and the mode have them.

import { effect } from "@preact/signals-core";
import { type Board, Layouts, type Walkthrough } from "sudoku-lens/ui";
import { setTool } from "../state/state.js";
import type { Store } from "../store.js";

export function bindLayouts(store: Store, board: Board, walkthrough: Walkthrough): Layouts {
  const layouts = new Layouts(board, walkthrough);
  const chosen = store.part((state) => state.preferences.layout);
  const wantsStrip = store.part((state) => state.preferences.strip);
  layouts.onframe = (layout) => {
    store.dispatch(setTool({ selection: [] }));
    store.prefer({ layout });
  };
  layouts.onstrip = (strip) => store.prefer({ strip });
  effect(() => {
    const isOffered = store.view.value === "full" && store.shownStep.value !== undefined;
    // Someone who is playing needs every cell within reach.
    const isPlaying =
      store.selection.value.length > 0 || (chosen.value === "auto" && store.mode.value !== "ask");
    layouts.switches.hidden = !isOffered;
    layouts.showStrip(isOffered && wantsStrip.value);
    board.update({ layout: isOffered && !isPlaying ? chosen.value : "grid" });
  });
  return layouts;
}
