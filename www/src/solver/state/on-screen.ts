// What the board shows, as something that can be shared.

import { type Arrow, change_sheet, read_sheet, type Sheet, type Step } from "sudoku-lens";
import { type Draft, draftOf } from "./chain.js";
import { modeOf, type State, shownStepOf } from "./state.js";

const MOST_ARROWS = 100;

export interface OnScreen {
  sheet: Sheet;
  step?: Step;
}

/** Outside its own mode a chain gives way: to the player's own notes, and once a digit has broken it. */
export function shownDraftOf(state: State): Draft | undefined {
  const [{ focus, game }, mode] = [state, modeOf(state)];
  if (focus.kind === "refusal") return focus.draft;
  const hasRoom = state.view === "full" && focus.kind === "board" && mode !== "give" && mode !== "what-if";
  const draft = hasRoom ? draftOf(game.now) : undefined;
  if (!draft || mode === "chain") return draft;
  const isBroken = draft.nodes && draft.code === "bad-link";
  const hidesNotes = (mode === "digit" || mode === "note") && read_sheet(game.now.sheet).notes !== "auto";
  return isBroken || hidesNotes ? undefined : draft;
}

function arrowsOf({ graph: { nodes, links } }: Step): Arrow[] {
  return links.flatMap(({ from, to, kind }) => {
    const [tail, head] = [nodes[from]?.candidates[0], nodes[to]?.candidates[0]];
    return tail && head ? [{ from: tail, to: head, kind: kind === "weak" ? "weak" : "strong" }] : [];
  });
}

/** The sheet with a chain's links drawn on it. */
export function withArrowsOf(step: Step, sheet: Sheet): Sheet {
  const { markup } = read_sheet(sheet);
  const arrows = [...(markup.arrows ?? []), ...arrowsOf(step)].slice(0, MOST_ARROWS);
  return change_sheet(sheet, { "mark-up": { ...markup, arrows } });
}

/** A chain that proves nothing yet is no step, so it goes as arrows. */
export function onScreen(state: State): OnScreen {
  const [{ sheet }, draft] = [state.game.now, shownDraftOf(state)];
  if (!draft) return { sheet, step: shownStepOf(state.focus) };
  const { step, isProof } = draft;
  return isProof || !step ? { sheet, step } : { sheet: withArrowsOf(step, sheet) };
}
