// The hints for one step. Each stays on the page, and on the board, when the next is given.

import { change_sheet, hint_of, type Position, type Step, sheet_of } from "sudoku-lens";
import { sheetDiagram } from "sudoku-lens/diagram";
import { type Board, fill, h } from "sudoku-lens/ui";
import { say } from "../words.ts";
import { patternCells } from "./marks.js";
import { type Part, partsOf } from "./parts.ts";
import type { Round } from "./round.ts";

const PAINTS = 6;

/** Each part has a colour and a label, so neither has to be relied on alone. */
function sheetWith(position: Position, parts: Part[]): string {
  let sheet = sheet_of(position.text);
  for (const [index, { cells }] of parts.entries())
    sheet = change_sheet(sheet, { "paint-cells": [cells, index % PAINTS] });
  for (const cell of new Set(parts.flatMap(({ cells }) => cells))) {
    const labels = parts
      .filter(({ cells, label }) => label && cells.includes(cell))
      .map(({ label }) => label);
    if (labels.length) sheet = change_sheet(sheet, { label: [[cell], labels.join(" ").slice(0, 6)] });
  }
  return sheet;
}

export class Hints {
  readonly element: HTMLElement = h("ol", {
    class: "hints",
    "aria-label": say("hints"),
    "aria-live": "polite",
  });
  readonly #board: Board;

  constructor(board: Board) {
    this.#board = board;
  }

  /** What to call the next one; nothing once all have been given. */
  get next(): string | undefined {
    return [say("hint"), say("another-hint"), say("last-hint")][this.element.childElementCount];
  }

  clear(): void {
    fill(this.element);
    this.#board.update({ hinted: [] });
  }

  give(round: Round, step: Step): void {
    const grade = this.element.childElementCount;
    if (grade === 0) this.#nameDigits(round, step);
    else if (grade === 1) this.#shade(round.position, step);
    else this.#nameParts(round.position, step);
  }

  #add(...content: (Node | string)[]): void {
    this.element.append(h("li", {}, ...content));
  }

  #nameDigits(round: Round, step: Step): void {
    const digits = new Set(round.answersOf(step).map((mark) => mark.charAt(0)));
    this.#add(say("way-to", { task: round.task, digits: [...digits].sort() }));
  }

  #shade(position: Position, step: Step): void {
    const { text, cells } = hint_of(position.text, step);
    this.#board.update({ hinted: cells.length ? cells : patternCells(step) });
    this.#add(text);
  }

  #nameParts(position: Position, step: Step): void {
    const parts = partsOf(position, step);
    const painted = parts.flatMap(({ cells }) => cells);
    const shaded = hint_of(position.text, step).cells.filter((cell) => !painted.includes(cell));
    this.#board.present(sheetDiagram(sheetWith(position, parts), undefined), position);
    this.#board.update({ hinted: shaded });
    this.#add(...parts.map(({ name, cells }) => h("div", {}, say("part-cells", { name, cells }))));
  }
}
