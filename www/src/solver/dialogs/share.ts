import { encode, type Format, type Position, render, render_sheet, type Step, write } from "sudoku-lens";
import { button, h } from "sudoku-lens/ui";
import { altText } from "../../embed/snippets.js";
import { notationOf } from "../cards/notation.js";
import { PRIMARY } from "../choice.js";
import { copyButton, download, toPng } from "../export.js";
import { fragmentOf } from "../keeping/links.js";
import type { Store } from "../store.js";
import { openDialog } from "./dialog.js";
import { openEmbed, type Subject } from "./embed.js";

const FORMATS: [Format, string][] = [
  ["grid", "Pencil-mark grid"],
  ["line", "Line"],
  ["hodoku", "HoDoKu line"],
  ["sudokuwiki", "SudokuWiki link"],
];

/** A step, or without one the whole solve path. */
function subjectOf(position: Position, step?: Step): Subject {
  // Zeros survive editors that turn three dots into an ellipsis.
  const puzzle = position.text.replaceAll(".", "0");
  return {
    label: step ? `This step: ${step.name}` : "The whole solve path from here",
    fields: step ? { step: encode(position.text, step) } : { puzzle },
    puzzle,
    fileName: `sudoku-${step?.technique ?? "grid"}.png`,
    alt: (isHidden) => altText(isHidden ? undefined : step),
    svg: (theme, isHidden) => render(position.text, isHidden ? undefined : step, { theme }),
  };
}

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
  const embed = (): void => {
    dialog.close();
    if (position) openEmbed([...(step ? [subjectOf(position, step)] : []), subjectOf(position)]);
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
