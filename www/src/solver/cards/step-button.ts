import type { Step } from "sudoku-lens";
import { h } from "sudoku-lens/ui";
import { gainInWords } from "../catalogue.js";

/** On a phone the lists are below the board. */
export function bringBoardIntoView(): void {
  document.querySelector("#board")?.scrollIntoView({ block: "nearest" });
}

/** A step in a list. */
export function stepButton(step: Step, choose: () => void): HTMLElement {
  const onclick = (): void => {
    choose();
    bringBoardIntoView();
  };
  const gain = gainInWords(step.outlook);
  return h(
    "button",
    { type: "button", onclick, "data-technique": step.technique },
    h("b", {}, step.name),
    gain && h("em", { class: step.outlook?.finishes ? "gain finishes" : "gain" }, gain),
    h("span", {}, step.summary),
  );
}
