// What the board shows, as something that can be shared.

import { type Arrow, change_sheet, read_sheet, type Sheet, type Step } from "sudoku-lens";
import { type State, shownStepOf } from "./state.js";

const MOST_ARROWS = 100;

export interface OnScreen {
  sheet: Sheet;
  step?: Step;
}

function arrowsOf({ graph: { nodes, links } }: Step): Arrow[] {
  return links.flatMap(({ from, to, kind }) => {
    const [tail, head] = [nodes[from]?.candidates[0], nodes[to]?.candidates[0]];
    return tail && head ? [{ from: tail, to: head, kind: kind === "weak" ? "weak" : "strong" }] : [];
  });
}

/** A chain that proves nothing yet is no step, so it goes as arrows. */
export function onScreen({ game: { sheet }, focus }: State): OnScreen {
  if (focus.kind !== "chain") return { sheet, step: shownStepOf(focus) };
  const { step, isProof } = focus.draft;
  if (isProof || !step) return { sheet, step };
  const { markup } = read_sheet(sheet);
  const arrows = [...(markup.arrows ?? []), ...arrowsOf(step)].slice(0, MOST_ARROWS);
  return { sheet: change_sheet(sheet, { "mark-up": { ...markup, arrows } }) };
}
