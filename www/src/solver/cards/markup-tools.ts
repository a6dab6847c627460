// Colours, arrows and labels.

import type { ArrowKind } from "sudoku-lens";
import { button, h, iconButton } from "sudoku-lens/ui";
import { ALL_CELLS } from "../../cell-names.js";
import { segmented, shownWhen, toggleButton } from "../choice.js";
import { change, erase } from "../state/editing.js";
import { labelCells, paintCells } from "../state/playing.js";
import { type Brush, setTool } from "../state/state.js";
import type { Store } from "../store.js";

const BRUSHES: Record<Brush, string> = { cells: "Cells", marks: "Marks", arrows: "Arrows", labels: "Labels" };
const ARROWS: Record<ArrowKind, string> = { strong: "Strong", weak: "Weak", plain: "Plain" };
/** In the diagram's order. */
const PAINT_NAMES = ["Blue", "Orange", "Green", "Pink", "Purple", "Sky blue"];
const LONGEST_LABEL = 6;

function swatches(store: Store): HTMLElement[] {
  return PAINT_NAMES.map((name, paint) => {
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
    "aria-label": "Label",
    placeholder: "A",
  });
  const onsubmit = (event: Event): void => {
    event.preventDefault();
    store.dispatch(labelCells(text.value.trim()));
  };
  return h("form", { class: "row", onsubmit }, text, h("button", { class: "lens-button" }, "Write it"));
}

export function markupTools(store: Store): HTMLElement {
  const brush = (): Brush => store.tool.value.brush;
  const rubber = iconButton("erase", "Take the markup off these cells", () => store.dispatch(erase));
  const clearAll = button("Clear all", () => store.dispatch(change({ clear: [ALL_CELLS, "markup"] })));
  const kinds = segmented(
    "Arrow",
    ARROWS,
    () => store.tool.value.arrow,
    (arrow) => store.dispatch(setTool({ arrow })),
  );
  return h(
    "div",
    { class: "panel markup" },
    segmented("Mark up", BRUSHES, brush, (chosen) =>
      store.dispatch(setTool({ brush: chosen, tail: undefined })),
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
