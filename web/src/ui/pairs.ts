import type { Row, Step } from "../types.js";
import type { Board } from "./board.js";
import { fill, h } from "./dom.js";

function striker(step: Step, { struck }: Row): { mark: string; spoken: string } | undefined {
  if (struck === "repeat") return { mark: "=", spoken: "struck, as it repeats a digit" };
  const set = struck && step.graph.sets[struck.set];
  return set && { mark: set.label, spoken: `struck by set ${set.label}, ${set.members.join(" ")}` };
}

/** An exclusion's table of combinations. Pointing at one lights it on the board, with what struck it. */
export class Pairs {
  readonly element: HTMLElement = h("div", { class: "lens-pairs", hidden: true });
  readonly #board: Board;
  #step?: Step;
  #chips: HTMLElement[] = [];

  constructor(board: Board) {
    this.#board = board;
  }

  show(step: Step | undefined): void {
    this.#step = step;
    const table = step?.table;
    this.element.hidden = !table;
    if (!step || !table) return;
    this.#chips = table.rows.map((row, index) => this.#chip(step, row, index));
    const lines = new Map<number | undefined, HTMLElement[]>();
    table.rows.forEach(({ digits: [first] }, index) => {
      lines.set(first, [...(lines.get(first) ?? []), ...this.#chips.slice(index, index + 1)]);
    });
    const title = `What ${table.cells.join(" and ")} could hold`;
    fill(this.element, h("p", {}, title), ...[...lines.values()].map((chips) => h("div", {}, ...chips)));
  }

  /** A host may keep the table out of sight for now. */
  reveal(revealed: boolean): void {
    this.element.hidden = !revealed || !this.#step?.table;
  }

  /** Shows only the strikes that the walk-through has made by that sentence; all of them without one. */
  reach(sentence: number | undefined): void {
    const told = this.#step?.explanation.slice(0, sentence === undefined ? undefined : sentence + 1) ?? [];
    const reached = new Set(told.flatMap(({ rows }) => rows ?? []));
    const lit = new Set(sentence === undefined ? [] : told.at(-1)?.rows);
    this.#chips.forEach((chip, row) => {
      chip.classList.toggle("lens-struck", reached.has(row));
      chip.classList.toggle("lens-lit", lit.has(row));
    });
  }

  #chip(step: Step, row: Row, index: number): HTMLElement {
    const [digits, strike] = [row.digits.join("-"), striker(step, row)];
    const point = (): void => this.#board.point({ row: index });
    const leave = (): void => this.#board.point(undefined);
    const listeners = {
      onpointerenter: point,
      onfocus: point,
      onclick: point,
      onmouseleave: leave,
      onblur: leave,
    };
    return h(
      "button",
      { type: "button", ...listeners },
      h("span", {}, digits),
      h("b", { "aria-hidden": "true" }, strike?.mark),
      h("i", { class: "lens-hidden" }, strike?.spoken ?? "possible"),
    );
  }
}
