import { render, write } from "sudoku-lens";
import { button, h } from "sudoku-lens/ui";
import { fragmentOf } from "./address.js";
import { openDialog } from "./dialog.js";
import { copyButton, download, toPng } from "./export.js";
import type { Session } from "./session.js";

export function openShare({ position, shownStep: step }: Session): void {
  const status = h("div", { class: "copied quiet", role: "status" });
  const copy = (label: string, text: () => string): HTMLElement => copyButton(label, text, status);
  const name = `sudoku-${step?.technique ?? "grid"}`;
  const svg = (): string => render(position.text, step);
  const embed = async (): Promise<void> => {
    const { openEmbed } = await import("./embed-dialog.js");
    dialog.close();
    openEmbed({ position, step });
  };
  const dialog = openDialog(
    "Share",
    button("Embed in a blog…", embed, { class: "lens-button lens-primary" }),
    h("h3", {}, "Copy"),
    h(
      "div",
      { class: "row" },
      copy("Link", () => new URL(fragmentOf({ position, step }), location.href).href),
      step && copy("Notation", () => `${step.name}: ${step.notation}`),
      copy("Pencil-mark grid", () => write(position.text, "grid")),
      copy("Line", () => write(position.text, "line")),
      copy("HoDoKu line", () => write(position.text, "hodoku")),
      copy("SudokuWiki link", () => write(position.text, "sudokuwiki")),
    ),
    status,
    h("h3", {}, "Download the picture"),
    h(
      "div",
      { class: "row" },
      button("SVG", () => download(`${name}.svg`, new Blob([svg()], { type: "image/svg+xml" }))),
      button("PNG", async () => download(`${name}.png`, await toPng(svg()))),
    ),
  );
}
