// Keeps the board's picture, and the walk-through, in step with the state.

import { computed, effect, signal } from "@preact/signals-core";
import { type Arrow, type Candidate, change_sheet, hint_of, type Position } from "sudoku-lens";
import { sheetDiagram, whatIfDiagram } from "sudoku-lens/diagram";
import type { Review } from "sudoku-lens/searcher";
import type { Board, Walkthrough } from "sudoku-lens/ui";
import { applyTheme, systemIsDark } from "../../preferences.js";
import type { App } from "../app.js";
import { isBasic } from "../catalogue.js";
import { sheetAlong, stepAlong } from "../state/hints.js";
import type { Focus } from "../state/state.js";
import type { Store } from "../store.js";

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

function hintedIn(focus: Focus, position: Position | undefined): string[] {
  if (focus.kind === "way") return focus.index === undefined ? focus.account.look.cells : [];
  const hidden = focus.kind === "hint" && focus.grade !== "picture" ? focus.ladder[focus.rung] : undefined;
  return hidden && position ? hint_of(position.text, hidden).cells : [];
}

/** From the end of the chain to each node that could come next. */
function offeredLinks(store: Store): Arrow[] {
  const nodes = store.draft.value?.nodes ?? [];
  const [from, kind] = [nodes.at(-1)?.[0], nodes.length % 2 ? "strong" : "weak"] as const;
  return (store.offered.value ?? []).flatMap(([to]) => (from && to ? [{ from, to, kind }] : []));
}

function drawSheet(store: Store, board: Board, walkthrough: Walkthrough): void {
  const way = store.part(({ focus }) => (focus.kind === "way" && stepAlong(focus) ? focus : undefined));
  const drawn = computed(() => {
    if (way.value) return stepAlong(way.value);
    return store.draft.value ? store.draft.value.step : store.shownStep.value;
  });
  const sheet = computed(() => {
    if (way.value) return sheetAlong(way.value, store.sheet.value);
    // While givens are typed in, the pencil marks are only noise.
    return store.mode.value === "give"
      ? change_sheet(store.sheet.value, { show: "hidden" })
      : store.shownSheet.value;
  });
  effect(() => {
    const [face, step] = [store.face.value, drawn.value];
    const plain = Boolean(way.value) || (store.view.value !== "full" && !step);
    const followed = store.followed.value;
    const diagram = followed
      ? whatIfDiagram(followed.puzzle, followed.inquiry)
      : sheetDiagram(sheet.value, step);
    board.present(diagram, (!plain && (step || followed) && face.position) || face);
    board.update({ plain });
    // Such a picture has no labels and no legend, so the page crops their room away.
    board.element.classList.toggle("bare", plain && (!step || isBasic(step)));
    walkthrough.show(store.explainedStep.value);
  });
}

export function bindPicture({ store, analysis, named }: App, board: Board, walkthrough: Walkthrough): void {
  drawSheet(store, board, walkthrough);

  const isAtEnd = signal(true);
  walkthrough.onchange = () => {
    isAtEnd.value = walkthrough.isAtEnd;
    named.value = [];
  };
  effect(() => {
    const [focus, { tail }, selection] = [store.focus.value, store.tool.value, store.selection.value];
    const marked = isAtEnd.value ? refutedIn(focus) : [];
    const ringed = [...(marked.length ? [] : ringedIn(focus)), ...(tail ? [tail] : [])];
    ringed.push(...(store.offered.value?.flat() ?? []));
    board.update({
      marked,
      ringed,
      offered: offeredLinks(store),
      selected: named.value.length ? named.value : selection,
    });
  });

  effect(() => {
    const [focus, position, fault] = [store.focus.value, store.position.value, analysis.fault.value];
    const located = focus.kind === "mistake" && focus.isLocated && fault ? cellsAtFault(fault) : [];
    board.update({
      hinted: hintedIn(focus, position),
      // The digit that a wrong one clashes with is not itself at fault.
      faulty: [
        ...(located.length ? located : store.facts.value.clashes),
        ...(store.draft.value?.faulty ?? []),
      ],
    });
  });

  const theme = store.part((state) => state.preferences.theme);
  const showTheme = (): void => board.update({ theme: applyTheme(theme.value) });
  effect(showTheme);
  systemIsDark.addEventListener("change", showTheme);
}
