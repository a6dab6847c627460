// The solve path as a timeline, with runs of singles folded.

import type { Path, Step } from "sudoku-lens";
import { button, fill, h, setAvailable } from "sudoku-lens/ui";
import { resultOf } from "./analysis.js";
import { infoOf } from "./catalogue.js";
import { whenChanged } from "./redraw.js";
import { searchStatus } from "./search-status.js";
import type { Session } from "./session.js";
import { bringBoardIntoView, stepButton } from "./step-button.js";
import { isSingle, sameStep } from "./timeline.js";

function verdict({ rating, status, solutions, steps }: Path): Node[] {
  const count = `${steps.length} ${steps.length === 1 ? "step" : "steps"}`;
  if (rating) {
    const hardest = infoOf(rating.technique).name;
    return [h("b", { class: "band" }, rating.band), h("span", {}, `${count}. Hardest: ${hardest}.`)];
  }
  const stuck =
    solutions === "many" ? "There is more than one solution." : "Then the chosen techniques run out.";
  return [h("span", {}, status === "solved" ? "The grid is full." : `${count}. ${stuck}`)];
}

/** The indices of the steps, with neighbouring singles together. */
function runs(steps: Step[]): number[][] {
  const singles = steps.map(isSingle);
  const found: number[][] = [];
  singles.forEach((single, index) => {
    if (single && singles[index - 1]) found.at(-1)?.push(index);
    else found.push([index]);
  });
  return found;
}

export function pathList(session: Session): HTMLElement {
  const [result, list] = [h("div", { class: "result" }), h("ol", { class: "steps timeline" })];
  const jump = button("Next interesting step", () => {
    session.goAlongPath(session.nextInteresting);
    bringBoardIntoView();
  });
  let buttons: HTMLElement[] = [];

  const draw = (): void => {
    const path = resultOf(session.analysis.timeline)?.path;
    fill(result);
    if (!path) return;
    buttons = path.steps.map((step, index) =>
      stepButton(step, `${index + 1}. ${step.name}`, () => session.goAlongPath(index)),
    );
    const items = (run: number[]): Node[] => run.map((index) => h("li", {}, buttons[index]));
    const fold = (run: number[]): Node =>
      h(
        "li",
        {},
        h(
          "details",
          {},
          h("summary", {}, `${run.length} singles`),
          h("ol", { class: "steps" }, ...items(run)),
        ),
      );
    fill(list, ...runs(path.steps).flatMap((run) => (run.length > 1 ? fold(run) : items(run))));
    fill(result, h("p", { class: "verdict" }, ...verdict(path)), jump, list);
  };

  const mark = (): void => {
    const timeline = resultOf(session.analysis.timeline);
    if (!timeline) return;
    const here = timeline.indexOf(session.position);
    buttons.forEach((control, index) => {
      control.classList.toggle("done", index < here);
      control.ariaCurrent =
        index === here && sameStep(session.shownStep, timeline.path.steps[here]) ? "step" : null;
    });
    for (const fold of list.querySelectorAll("details"))
      fold.classList.toggle("here", fold.contains(buttons[here] ?? null));
    setAvailable(jump, session.nextInteresting >= 0);
    // Only the list scrolls: on a phone, moving the page would take the board out of sight.
    const current = list.querySelector<HTMLElement>("details.here:not([open])") ?? buttons[here];
    const offset = (current?.getBoundingClientRect().top ?? 0) - list.getBoundingClientRect().top;
    if (current && (offset < 0 || offset > list.clientHeight - 60))
      list.scrollTop += offset - list.clientHeight / 3;
  };

  session.watch(whenChanged(() => [session.analysis.timeline], draw));
  session.watch(whenChanged(() => [session.analysis.timeline, session.position, session.shownStep], mark));
  return h(
    "div",
    {},
    searchStatus(session, () => session.analysis.timeline),
    result,
  );
}
