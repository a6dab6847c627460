import { button, fill, h } from "sudoku-lens/ui";
import type { Search } from "./analysis.js";
import type { Session } from "./session.js";

/** What stands in place of a search's result until there is one. Its button stays put while progress comes in. */
export function searchStatus(session: Session, search: () => Search<unknown>): HTMLElement {
  const text = h("p");
  const bar = h("progress", { "aria-label": "Pencil marks cleared" });
  const action = button(undefined, () =>
    search().status === "running" ? session.cancelSearch() : session.searchAgain(),
  );
  const element = h("div", { class: "searching" }, text, bar, action);
  session.watch(() => {
    const current = search();
    element.hidden = current.status === "done";
    bar.hidden = current.status !== "running";
    action.hidden = current.status === "idle";
    if (current.status !== "running") {
      fill(
        text,
        current.status === "stopped" ? current.reason : "There are no steps while the grid has no solution.",
      );
      action.textContent = "Search again";
      return;
    }
    const { progress } = current;
    fill(text, progress ? `Searching: ${progress.steps} steps so far.` : "Searching…");
    if (action.textContent !== "Cancel") action.textContent = "Cancel";
    bar.max = session.position.candidates.join("").length;
    if (progress) bar.value = bar.max - progress.candidatesLeft;
    else bar.removeAttribute("value");
  });
  return element;
}
