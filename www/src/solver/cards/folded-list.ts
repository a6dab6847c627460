// A list of steps whose routine ones are folded between the key ones.

import type { Step } from "sudoku-lens";
import { h } from "sudoku-lens/ui";
import { say } from "../../words.js";
import { isSingle } from "../catalogue.js";

/** The indices of the steps, with neighbouring routine ones together. */
function runs(count: number, keys: number[]): number[][] {
  const found: number[][] = [];
  for (let index = 0; index < count; index++) {
    const joins = index > 0 && !keys.includes(index) && !keys.includes(index - 1);
    if (joins) found.at(-1)?.push(index);
    else found.push([index]);
  }
  return found;
}

export function foldedItems(steps: (Step | undefined)[], keys: number[], buttons: HTMLElement[]): Node[] {
  return runs(steps.length, keys).map((run) => {
    const items = run.map((index) => h("li", {}, buttons[index]));
    if (run.some((index) => keys.includes(index))) return items[0] as Node;
    const areSingles = run.every((index) => steps[index] && isSingle(steps[index]));
    const count = run.length;
    const summary = h(
      "summary",
      {},
      areSingles ? say("single-count", { count }) : say("basic-count", { count }),
    );
    return h("li", {}, h("details", {}, summary, h("ol", { class: "steps" }, ...items)));
  });
}

/**
 * Brings the current step, or its fold, into view.
 * Only the list scrolls: on a phone, moving the page would take the board out of sight.
 */
export function reveal(list: HTMLElement, current: HTMLElement | undefined): void {
  for (const fold of list.querySelectorAll("details"))
    fold.classList.toggle("here", fold.contains(current ?? null));
  const shown = current?.closest<HTMLElement>("details:not([open])") ?? current;
  if (!shown) return;
  const offset = shown.getBoundingClientRect().top - list.getBoundingClientRect().top;
  if (offset < 0 || offset > list.clientHeight - 60) list.scrollTop += offset - list.clientHeight / 3;
}
