// The full view's card for playing: the modes, the keypad, and what each mode needs besides.

import { effect } from "@preact/signals-core";
import type { Notes } from "sudoku-lens";
import { button, fill, h, iconButton, setAvailable } from "sudoku-lens/ui";
import { checkbox, segmented, shownWhen, toggleButton } from "../../choice.js";
import { highlighter } from "../../highlighter.js";
import { say } from "../../words.js";
import { openKeys } from "../dialogs/keys.js";
import { change, completeNotes, redo, undo } from "../state/editing.js";
import { chooseMode } from "../state/playing.js";
import { type Mode, setTool, type Tool } from "../state/state.js";
import type { Store } from "../store.js";
import { keypad, skipKey } from "./keypad.js";
import { markupTools } from "./markup-tools.js";
import { roundSlider } from "./round-slider.js";

function helpFor(mode: Mode, { brush, tail }: Tool): string {
  if (tail) return say("pick-arrow-head");
  return mode === "give" ? "" : say("tool-help", { tool: mode === "markup" ? brush : mode });
}

function noteTools(store: Store): HTMLElement {
  const notes = (): Notes => store.facts.value.notes;
  return h(
    "div",
    { class: "panel" },
    segmented(
      say("notes"),
      { auto: say("notes-auto"), own: say("notes-own"), hidden: say("notes-hidden") },
      notes,
      (show) => store.dispatch(change({ show })),
    ),
    shownWhen(
      () => notes() !== "auto",
      button(say("complete-notes"), () => store.dispatch(completeNotes)),
    ),
  );
}

function toolbar(store: Store): HTMLElement {
  const back = iconButton("undo", say("undo"), () => store.dispatch(undo));
  const forward = iconButton("redo", say("redo"), () => store.dispatch(redo));
  effect(() => {
    setAvailable(back, store.game.value.past.length > 0);
    setAvailable(forward, store.game.value.future.length > 0);
  });
  const isAdding = (): boolean => store.tool.value.isAdding;
  const several = toggleButton(say("several"), isAdding, () =>
    store.dispatch(setTool({ isAdding: !isAdding(), selection: [] })),
  );
  several.title = say("several-help");
  return h(
    "div",
    { class: "toolbar" },
    back,
    forward,
    shownWhen(() => !["ask", "give", "what-if"].includes(store.mode.value), several),
    checkbox(
      say("no-spoilers"),
      () => !store.spoilers.value,
      (hidden) => store.prefer({ spoilers: !hidden }),
    ),
    button("?", openKeys, { class: "lens-button keys", "aria-label": say("keys"), title: say("keys") }),
  );
}

export function bindTools(store: Store, card: HTMLElement): void {
  const inMode = (mode: Mode) => (): boolean => store.mode.value === mode;
  const modes = segmented(
    say("modes"),
    {
      ask: say("mode-ask"),
      digit: say("mode-digit"),
      note: say("mode-note"),
      markup: say("mode-markup"),
      chain: say("mode-chain"),
      "what-if": say("mode-what-if"),
    },
    () => store.mode.value,
    (mode) => store.dispatch(chooseMode(mode)),
  );
  modes.addEventListener("change", () => {
    // On a phone, the board, the keys and the card fit only once the menu is out of view.
    if (matchMedia("(width < 760px) and (height >= 500px)").matches)
      document.querySelector("#board")?.scrollIntoView();
  });
  const help = h("p", { class: "quiet" });
  effect(() => {
    help.textContent = helpFor(store.mode.value, store.tool.value);
    card.dataset.mode = store.mode.value;
  });
  fill(
    card,
    shownWhen(() => store.mode.value !== "give", modes),
    shownWhen(inMode("markup"), markupTools(store)),
    roundSlider(store),
    keypad(store, skipKey(store)),
    shownWhen(inMode("note"), noteTools(store)),
    help,
    highlighter(
      () => store.facts.value.highlights,
      (highlight) => store.dispatch(change({ highlight })),
    ),
    toolbar(store),
  );
}
