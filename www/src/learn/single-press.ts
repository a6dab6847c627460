import { button } from "sudoku-lens/ui";

export const isSecondClick = (event: Event): boolean => event instanceof UIEvent && event.detail > 1;

/** A button for which a double click is one press, because a second would undo or skip something. */
export function singlePress(label: string, press: () => void, style = "lens-button"): HTMLButtonElement {
  const element = button(label, () => {}, { class: style });
  element.addEventListener("click", (event) => {
    if (!isSecondClick(event)) press();
  });
  return element;
}
