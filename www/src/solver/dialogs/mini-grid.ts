import type { SheetFacts } from "sudoku-lens";
import { h } from "sudoku-lens/ui";

/** A list's item: a small picture of a grid, to be picked. */
export function gridChoice(
  { givens, digits }: Pick<SheetFacts, "givens" | "digits">,
  label: Node | string,
  onclick: () => void,
): HTMLElement {
  const cells = [...digits].map((digit, index) =>
    h(givens[index] === "." ? "i" : "b", {}, digit.replace(".", "")),
  );
  const grid = h("span", { class: "mini", "aria-hidden": "true" }, ...cells);
  return h("li", {}, h("button", { type: "button", onclick }, grid, label));
}
