import type { Step } from "sudoku-lens";
import { h } from "sudoku-lens/ui";

/** On a phone the lists are below the board. */
export function bringBoardIntoView(): void {
  document.querySelector("#board")?.scrollIntoView({ block: "nearest" });
}

/** A step in a list. */
export function stepButton(step: Step, label: string, choose: () => void): HTMLElement {
  const onclick = (): void => {
    choose();
    bringBoardIntoView();
  };
  return h(
    "button",
    { type: "button", onclick, "data-technique": step.technique },
    h("b", {}, label),
    h("span", {}, step.summary),
  );
}
