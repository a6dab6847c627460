import { type Format, render_sheet, write } from "sudoku-lens";
import { button, h } from "sudoku-lens/ui";
import { notationOf } from "../cards/notation.js";
import { PRIMARY } from "../choice.js";
import { copyButton, download, toPng } from "../export.js";
import { fragmentOf } from "../keeping/links.js";
import type { Store } from "../store.js";
import { openDialog } from "./dialog.js";

const FORMATS: [Format, string][] = [
  ["grid", "Pencil-mark grid"],
  ["line", "Line"],
  ["hodoku", "HoDoKu line"],
  ["sudokuwiki", "SudokuWiki link"],
];

export function openShare(store: Store): void {
  const [sheet, step, { position, isMarkedUp }] = [
    store.sheet.value,
    store.shownStep.value,
    store.facts.value,
  ];
  const status = h("div", { class: "copied quiet", role: "status" });
  const copy = (label: string, text: () => string): HTMLElement => copyButton(label, text, status);
  const name = `sudoku-${step?.technique ?? "grid"}`;
  const svg = (): string => render_sheet(sheet, step);
  const embed = async (): Promise<void> => {
    const { openEmbed } = await import("./embed.js");
    dialog.close();
    if (position) openEmbed(position, step);
  };
  const asText = position
    ? FORMATS.map(([format, label]) => copy(label, () => write(position.text, format)))
    : [];
  const dialog = openDialog(
    "Share",
    Boolean(position) && button("Embed in a blog…", embed, PRIMARY),
    isMarkedUp &&
      h("p", { class: "quiet" }, "Your colours, arrows and labels go with the link and the picture."),
    h("h3", {}, "Copy"),
    h(
      "div",
      { class: "row" },
      copy("Link", () => new URL(fragmentOf(sheet, step), location.href).href),
      step && copy("Notation", () => `${step.name}: ${notationOf(store, step)}`),
      ...asText,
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
