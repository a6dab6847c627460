// Every step that is available now, grouped by technique.

import { type Step, type TechniqueInfo, techniques } from "sudoku-lens";
import { fill, h } from "sudoku-lens/ui";
import { resultOf } from "./analysis.js";
import { whenChanged } from "./redraw.js";
import { searchStatus } from "./search-status.js";
import type { Session } from "./session.js";
import { stepButton } from "./step-button.js";
import { sameStep } from "./timeline.js";

export function availableList(session: Session): HTMLElement {
  const byTechnique = h("select", { "aria-label": "Filter by technique", onchange: () => drawGroups() });
  const digits = [..."123456789"].map((digit) => h("option", { value: digit }, `About ${digit}`));
  const byDigit = h(
    "select",
    { "aria-label": "Filter by digit", onchange: () => drawGroups() },
    h("option", { value: "" }, "Any digit"),
    ...digits,
  );
  const list = h("div", { class: "steps" });
  const result = h("div", { class: "result" }, h("div", { class: "filters" }, byTechnique, byDigit), list);
  const buttons = new Map<HTMLElement, Step>();
  const steps = (): Step[] => resultOf(session.analysis.available) ?? [];
  const stepsOf = ({ id }: TechniqueInfo): Step[] => steps().filter((step) => step.technique === id);

  const mark = (): void => {
    for (const [control, step] of buttons)
      control.ariaCurrent = sameStep(step, session.shownStep) ? "true" : null;
  };

  const drawGroups = (): void => {
    buttons.clear();
    const hasDigit = (step: Step): boolean =>
      [...step.placements, ...step.eliminations].some((it) => it.startsWith(byDigit.value));
    const groups = techniques()
      .filter(({ id }) => !byTechnique.value || id === byTechnique.value)
      .map((technique) => ({ technique, found: stepsOf(technique).filter(hasDigit) }))
      .filter(({ found }) => found.length);
    const item = (step: Step): Node => {
      const control = stepButton(step, step.name, () => session.choose(step));
      buttons.set(control, step);
      return h("li", {}, control);
    };
    const sections = groups.map(({ technique, found }, index) =>
      h(
        "details",
        { open: index === 0 },
        h("summary", {}, technique.name, h("span", { class: "count" }, String(found.length))),
        h("ul", { class: "steps" }, ...found.map(item)),
      ),
    );
    const none = steps().length ? "No step fits these filters." : "No step is available here.";
    fill(list, ...(sections.length ? sections : [h("p", { class: "quiet" }, none)]));
    mark();
  };

  const draw = (): void => {
    result.hidden = session.analysis.available.status !== "done";
    if (result.hidden) return;
    // A filter stays on from one position to the next, even where it finds nothing.
    const chosen = byTechnique.value;
    const offered = techniques().filter((technique) => technique.id === chosen || stepsOf(technique).length);
    const options = offered.map(({ id, name }) => h("option", { value: id, selected: id === chosen }, name));
    fill(byTechnique, h("option", { value: "" }, "Any technique"), ...options);
    drawGroups();
  };

  session.watch(whenChanged(() => [session.analysis.available], draw));
  session.watch(whenChanged(() => [session.shownStep], mark));
  return h(
    "div",
    {},
    searchStatus(session, () => session.analysis.available),
    result,
  );
}
