import { effect, type ReadonlySignal } from "@preact/signals-core";
import { h, iconButton, setAvailable } from "sudoku-lens/ui";

interface Paged {
  /** The names of the buttons. */
  labels: { previous: string; next: string; close: string };
  /** Such as "Move 2 of 5". */
  place(number: number, count: number): string;
  index: ReadonlySignal<number>;
  count: ReadonlySignal<number>;
  turn(index: number): void;
  close(): void;
}

export function pager({ labels, place, index, count, turn, close }: Paged): HTMLElement {
  const previous = iconButton("previous", labels.previous, () => turn(index.value - 1));
  const next = iconButton("next", labels.next, () => turn(index.value + 1));
  const status = h("span", { role: "status" });
  const leave = iconButton("close", labels.close, () => {
    close();
    document.querySelector<HTMLElement>("#board canvas")?.focus();
  });
  effect(() => {
    status.textContent = count.value ? place(index.value + 1, count.value) : "";
    setAvailable(previous, index.value > 0);
    setAvailable(next, index.value + 1 < count.value);
  });
  return h("div", { class: "pager" }, previous, status, next, leave);
}
