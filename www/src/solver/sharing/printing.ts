import { h } from "sudoku-lens/ui";

/** Prints a page of our own making, without leaving this one. */
export function printPage(html: string): void {
  const frame = h("iframe", { class: "lens-hidden", srcdoc: html, tabindex: -1, "aria-hidden": "true" });
  frame.addEventListener("load", () => {
    frame.contentWindow?.addEventListener("afterprint", () => frame.remove());
    frame.contentWindow?.print();
  });
  document.body.append(frame);
}
