// Colours, arrows and labels.

import { button, h, iconButton } from "sudoku-lens/ui";
import { ALL_CELLS } from "../../cell-names.js";
import { say } from "../../words.js";
import { segmented, shownWhen, toggleButton } from "../choice.js";
import { change, erase } from "../state/editing.js";
import { labelCells, paintCells } from "../state/playing.js";
import { type Brush, setTool } from "../state/state.js";
import type { Store } from "../store.js";

const LONGEST_LABEL = 6;

function swatches(store: Store): HTMLElement[] {
  // In the diagram's order.
  const names = [
    say("paint-blue"),
    say("paint-orange"),
    say("paint-green"),
    say("paint-pink"),
    say("paint-purple"),
    say("paint-sky-blue"),
  ];
  return names.map((name, paint) => {
    const isChosen = (): boolean => store.tool.value.brush === "marks" && store.tool.value.paint === paint;
    const use = (): void =>
      store.dispatch(store.state.tool.brush === "cells" ? paintCells(paint) : setTool({ paint }));
    const swatch = toggleButton("", isChosen, use);
    swatch.classList.add("swatch", `paint-${paint}`);
    swatch.ariaLabel = swatch.title = name;
    return swatch;
  });
}

function labeller(store: Store): HTMLElement {
  const text = h("input", {
    type: "text",
    maxlength: LONGEST_LABEL,
    "aria-label": say("label"),
    placeholder: say("label-example"),
  });
  const onsubmit = (event: Event): void => {
    event.preventDefault();
    store.dispatch(labelCells(text.value.trim()));
  };
  return h(
    "form",
    { class: "row", onsubmit },
    text,
    h("button", { class: "lens-button" }, say("write-label")),
  );
}

export function markupTools(store: Store): HTMLElement {
  const brush = (): Brush => store.tool.value.brush;
  const rubber = iconButton("erase", say("rub-out-markup"), () => store.dispatch(erase));
  const clearAll = button(say("clear-markup"), () =>
    store.dispatch(change({ clear: [ALL_CELLS, "markup"] })),
  );
  const kinds = segmented(
    say("arrow"),
    { strong: say("arrow-strong"), weak: say("arrow-weak"), plain: say("arrow-plain") },
    () => store.tool.value.arrow,
    (arrow) => store.dispatch(setTool({ arrow })),
  );
  return h(
    "div",
    { class: "panel markup" },
    segmented(
      say("brush"),
      {
        cells: say("brush-cells"),
        marks: say("brush-marks"),
        arrows: say("brush-arrows"),
        labels: say("brush-labels"),
      },
      brush,
      (chosen) => store.dispatch(setTool({ brush: chosen, tail: undefined })),
    ),
    h(
      "div",
      { class: "brush" },
      shownWhen(
        () => brush() === "cells" || brush() === "marks",
        h("div", { class: "swatches" }, ...swatches(store)),
      ),
      shownWhen(() => brush() === "arrows", kinds),
      shownWhen(() => brush() === "labels", labeller(store)),
      shownWhen(() => brush() === "cells" || brush() === "labels", rubber),
      clearAll,
    ),
  );
}
