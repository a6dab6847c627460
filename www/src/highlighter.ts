import type { Highlights } from "sudoku-lens";
import { h } from "sudoku-lens/ui";
import { DIGITS } from "./cell-names.js";
import { checkbox, toggleButton } from "./choice.js";
import { say } from "./words.js";

/** Picks out digits, cells with two candidates and strong links. */
export function highlighter(now: () => Highlights, onchange: (highlights: Highlights) => void): HTMLElement {
  const set = (changes: Partial<Highlights>): void => onchange({ ...now(), ...changes });
  const digits = DIGITS.map(Number).map((digit) => {
    const isOn = (): boolean => now().digits.includes(digit);
    const others = (): number[] => now().digits.filter((other) => other !== digit);
    const key = toggleButton(String(digit), isOn, () =>
      set({ digits: isOn() ? others() : [...others(), digit] }),
    );
    key.ariaLabel = say("highlight-digit", { digit });
    return key;
  });
  return h(
    "details",
    { class: "highlighter" },
    h("summary", {}, say("highlight")),
    h("div", { class: "keypad nine" }, ...digits),
    h(
      "div",
      { class: "row" },
      checkbox(
        say("highlight-bivalue"),
        () => now().bivalue,
        (bivalue) => set({ bivalue }),
      ),
      checkbox(
        say("highlight-links"),
        () => now().links,
        (links) => set({ links }),
      ),
    ),
  );
}
