// The dialog that makes a worksheet.

import { type Band, type Paper, type TechniqueId, techniques, type WorksheetRequest } from "sudoku-lens";
import { isCancellation, Searcher } from "sudoku-lens/searcher";
import { button, fill, h, messageOf } from "sudoku-lens/ui";
import { checkbox, PRIMARY } from "../../choice.js";
import { randomSeed } from "../../seed.js";
import { say } from "../../words.js";
import { bandNames } from "../catalogue.js";
import { openDialog } from "../dialogs/dialog.js";
import { downloadPage } from "../export.js";
import { labelled, select } from "./fields.js";
import { printPage } from "./printing.js";

const searcher = new Searcher();
const LETTER_REGIONS = ["US", "CA", "MX", "PH"];

function numbers(most: number, chosen: number): HTMLSelectElement {
  return select(
    Array.from({ length: most }, (_, index) => [`${index + 1}`, `${index + 1}`]),
    `${chosen}`,
  );
}

function usualPaper(): Paper {
  return LETTER_REGIONS.includes(navigator.language.split("-")[1] ?? "") ? "letter" : "a4";
}

function techniqueBoxes(chosen: Set<TechniqueId>): HTMLElement {
  const offered = techniques().filter(({ familyId }) => familyId !== "last-resorts");
  const boxes = offered.map(({ id, name }) =>
    checkbox(name, chosen.has(id), (isOn) => (isOn ? chosen.add(id) : chosen.delete(id))),
  );
  return h("fieldset", { class: "technique-boxes" }, h("legend", {}, say("worksheet-techniques")), ...boxes);
}

/** `technique` is chosen to begin with. */
export function openWorksheet(technique: TechniqueId | undefined): void {
  const isOffered = techniques().some(({ id, familyId }) => id === technique && familyId !== "last-resorts");
  const chosen = new Set<TechniqueId>(technique && isOffered ? [technique] : []);
  const level = select<Band | "">(
    [["", say("worksheet-by-technique")], ...bandNames()],
    chosen.size ? "" : "medium",
  );
  const kind = select([
    ["steps", say("worksheet-exercises")],
    ["puzzles", say("worksheet-puzzles")],
  ]);
  const paper = select<Paper>(
    [
      ["a4", say("paper-a4")],
      ["letter", say("paper-letter")],
    ],
    usualPaper(),
  );
  const [perPage, pages, boxes] = [numbers(6, 4), numbers(10, 1), techniqueBoxes(chosen)];
  const result = h("div", { class: "embed-form", role: "status" });
  const request = (): WorksheetRequest => ({
    ...(level.value ? { band: level.value } : { techniques: [...chosen] }),
    wholePuzzles: kind.value === "puzzles",
    perPage: Number(perPage.value),
    count: Number(perPage.value) * Number(pages.value),
    paper: paper.value,
    seed: randomSeed(),
  });
  const make = async (): Promise<void> => {
    fill(result, h("progress", { "aria-label": say("making-worksheet") }));
    try {
      const html = await searcher.run("worksheet", request());
      const print = button(say("print"), () => printPage(html), PRIMARY);
      fill(
        result,
        h("p", {}, say("worksheet-ready")),
        h(
          "div",
          { class: "row" },
          print,
          button(say("download"), () => downloadPage("sudoku-worksheet", html)),
        ),
      );
      print.focus();
    } catch (error) {
      if (!isCancellation(error)) fill(result, h("p", { class: "warning" }, messageOf(error)));
    }
  };
  const changed = (): void => {
    searcher.cancel();
    boxes.hidden = level.value !== "";
    fill(result);
  };
  const form = h(
    "div",
    { class: "embed-form", oninput: changed },
    h(
      "div",
      { class: "trio" },
      labelled(say("worksheet-kind"), kind),
      labelled(say("worksheet-level"), level),
    ),
    boxes,
    h(
      "div",
      { class: "trio" },
      labelled(say("worksheet-per-page"), perPage),
      labelled(say("worksheet-pages"), pages),
      labelled(say("worksheet-paper"), paper),
    ),
    h("div", { class: "row" }, button(say("make-it"), make)),
    result,
  );
  changed();
  openDialog(say("worksheet-title"), form).addEventListener("close", () => searcher.cancel());
  boxes.querySelector(":checked")?.scrollIntoView({ block: "nearest" });
}
