import type { Paint } from "sudoku-lens";
import { h } from "sudoku-lens/ui";
import { toggleButton } from "./choice.js";
import { say } from "./words.js";

export function swatches(isChosen: (paint: Paint) => boolean, use: (paint: Paint) => void): HTMLElement {
  // In the diagram's order.
  const names = [
    say("paint-blue"),
    say("paint-orange"),
    say("paint-green"),
    say("paint-pink"),
    say("paint-purple"),
    say("paint-sky-blue"),
  ];
  const buttons = names.map((name, paint) => {
    const swatch = toggleButton(
      "",
      () => isChosen(paint),
      () => use(paint),
    );
    swatch.classList.add("swatch", `paint-${paint}`);
    swatch.ariaLabel = swatch.title = name;
    return swatch;
  });
  return h("div", { class: "swatches" }, ...buttons);
}
