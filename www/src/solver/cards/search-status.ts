import { effect } from "@preact/signals-core";
import { button, h } from "sudoku-lens/ui";
import { say } from "../../words.js";
import type { App } from "../app.js";
import type { Search, Standing } from "../search.js";

function inWords(standing: Standing<unknown>): string {
  if (standing.status === "stopped") return standing.found ? say("best-path-found") : standing.reason;
  if (standing.status !== "running") return say("grid-not-ready");
  if (standing.found) return say("seeking-shorter");
  return standing.progress ? say("searching-progress", { count: standing.progress.steps }) : say("searching");
}

/** What stands with a search's result until that is final. Its button stays put while progress comes in. */
export function searchStatus({ analysis }: App, search: Search<unknown>): HTMLElement {
  const isRunning = (): boolean => search.standing.value.status === "running";
  const text = h("p");
  const bar = h("progress", { "aria-label": say("searching-bar") });
  const action = button(undefined, () => (isRunning() ? analysis.cancel() : analysis.searchAgain()));
  const element = h("div", { class: "searching" }, text, bar, action);
  effect(() => {
    const [standing, isFaulty] = [search.standing.value, Boolean(analysis.fault.value)];
    element.hidden = standing.status === "done" && !isFaulty;
    bar.hidden = !isRunning() || isFaulty;
    action.hidden = standing.status === "idle" || isFaulty;
    text.textContent = isFaulty ? say("no-steps-without-solution") : inWords(standing);
    const label = isRunning() ? say("cancel") : say("search-again");
    if (action.textContent !== label) action.textContent = label;
  });
  return element;
}
