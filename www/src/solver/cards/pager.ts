import { effect, type ReadonlySignal } from "@preact/signals-core";
import { h, iconButton, setAvailable } from "sudoku-lens/ui";

interface Paged {
  /** What is counted, such as "move". */
  noun: string;
  /** What the last button closes. */
  whole: string;
  index: ReadonlySignal<number>;
  count: ReadonlySignal<number>;
  turn(index: number): void;
  close(): void;
}

export function pager({ noun, whole, index, count, turn, close }: Paged): HTMLElement {
  const previous = iconButton("previous", `Previous ${noun}`, () => turn(index.value - 1));
  const next = iconButton("next", `Next ${noun}`, () => turn(index.value + 1));
  const place = h("span", { role: "status" });
  const leave = iconButton("close", `Close ${whole}`, () => {
    close();
    document.querySelector<HTMLElement>("#board canvas")?.focus();
  });
  effect(() => {
    const name = noun.charAt(0).toUpperCase() + noun.slice(1);
    place.textContent = count.value ? `${name} ${index.value + 1} of ${count.value}` : "";
    setAvailable(previous, index.value > 0);
    setAvailable(next, index.value + 1 < count.value);
  });
  return h("div", { class: "pager" }, previous, place, next, leave);
}
