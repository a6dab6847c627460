import { effect } from "@preact/signals-core";
import { button, h } from "sudoku-lens/ui";
import type { App } from "../app.js";
import type { Search, Standing } from "../search.js";

function inWords(standing: Standing<unknown>): string {
  if (standing.status === "stopped") return standing.found ? "This is the best path found." : standing.reason;
  if (standing.status !== "running") return "There are no steps until the grid is ready.";
  if (standing.found) return "Looking for a shorter path…";
  return standing.progress ? `Searching: ${standing.progress.steps} steps so far.` : "Searching…";
}

/** What stands with a search's result until that is final. Its button stays put while progress comes in. */
export function searchStatus({ analysis }: App, search: Search<unknown>): HTMLElement {
  const isRunning = (): boolean => search.standing.value.status === "running";
  const text = h("p");
  const bar = h("progress", { "aria-label": "Searching" });
  const action = button(undefined, () => (isRunning() ? analysis.cancel() : analysis.searchAgain()));
  const element = h("div", { class: "searching" }, text, bar, action);
  effect(() => {
    const [standing, isFaulty] = [search.standing.value, Boolean(analysis.fault.value)];
    element.hidden = standing.status === "done" && !isFaulty;
    bar.hidden = !isRunning() || isFaulty;
    action.hidden = standing.status === "idle" || isFaulty;
    text.textContent = isFaulty ? "There are no steps while the grid has no solution." : inWords(standing);
    const label = isRunning() ? "Cancel" : "Search again";
    if (action.textContent !== label) action.textContent = label;
  });
  return element;
}
