// Keeps the board's picture, and the walk-through, in step with the state.

import { computed, effect, signal } from "@preact/signals-core";
import { type Candidate, change_sheet, hint_of } from "sudoku-lens";
import { sheetDiagram } from "sudoku-lens/diagram";
import type { Review } from "sudoku-lens/searcher";
import type { Board, Walkthrough } from "sudoku-lens/ui";
import { applyTheme, systemIsDark } from "../../preferences.js";
import type { App } from "../app.js";
import type { Focus } from "../state/state.js";

function cellsAtFault({ mistakes, failure }: Review): string[] {
  const marks = [...(mistakes?.wrong ?? []), ...(mistakes?.erased ?? [])];
  return marks.length ? marks.map((mark) => mark.slice(1)) : (failure?.cells ?? []);
}

/** The mark that was asked about, once the step on show is the one that removes it. */
function refutedIn(focus: Focus): Candidate[] {
  return focus.kind === "refutation" && focus.index + 1 === focus.steps.length ? [focus.asked] : [];
}

function ringedIn(focus: Focus): Candidate[] {
  if (focus.kind === "overlooked") return focus.marks;
  return focus.kind === "asking" || focus.kind === "refutation" ? [focus.asked] : [];
}

export function bindPicture({ store, analysis }: App, board: Board, walkthrough: Walkthrough): void {
  const drawn = computed(() => (store.draft.value ? store.draft.value.step : store.shownStep.value));
  // While givens are typed in, the pencil marks are only noise.
  const sheet = computed(() =>
    store.mode.value === "give" ? change_sheet(store.sheet.value, { show: "hidden" }) : store.sheet.value,
  );
  effect(() => {
    const [facts, step] = [store.facts.value, drawn.value];
    board.present(sheetDiagram(sheet.value, step), (step && facts.position) || facts);
    walkthrough.show(store.shownStep.value);
  });

  const isAtEnd = signal(true);
  walkthrough.onchange = () => {
    isAtEnd.value = walkthrough.isAtEnd;
  };
  effect(() => {
    const [focus, { tail }, selection] = [store.focus.value, store.tool.value, store.selection.value];
    const marked = isAtEnd.value ? refutedIn(focus) : [];
    const ringed = [...(marked.length ? [] : ringedIn(focus)), ...(tail ? [tail] : [])];
    board.update({ marked, ringed, selected: selection });
  });

  effect(() => {
    const [focus, position, fault] = [store.focus.value, store.position.value, analysis.fault.value];
    const hidden = focus.kind === "hint" && focus.grade !== "picture" ? focus.ladder[focus.rung] : undefined;
    const located = focus.kind === "mistake" && focus.isLocated && fault ? cellsAtFault(fault) : [];
    board.update({
      hinted: hidden && position ? hint_of(position.text, hidden).cells : [],
      faulty: [...store.facts.value.clashes, ...located, ...(store.draft.value?.faulty ?? [])],
    });
  });

  const theme = store.part((state) => state.preferences.theme);
  const showTheme = (): void => board.update({ theme: applyTheme(theme.value) });
  effect(showTheme);
  systemIsDark.addEventListener("change", showTheme);
}
