import type { UiSay } from "../language/current.js";
import type { Row, Step, Table } from "../types.js";
import type { Board } from "./board.js";
import { fill, h } from "./dom.js";

type Strike = NonNullable<Row["struck"]>;

interface Sign {
  mark(): HTMLElement;
  key: string;
  spoken(digits: string): string;
}

const SET_COLORS = 6;

/** What stands for a strike in the matrix, what the key says of it, and what a screen reader does. */
function signOf(step: Step, strike: Strike, say: UiSay): Sign {
  if (strike === "repeat") {
    const mark = (): HTMLElement => h("b", {}, "=");
    return { mark, key: say("key-repeat"), spoken: (digits) => say("combination-repeats", { digits }) };
  }
  const { label = "", members = [] } = step.graph.sets[strike.set] ?? {};
  return {
    // The base comes before the lettered sets.
    mark: () => h("b", { "data-set": (strike.set - 1) % SET_COLORS }, label),
    key: say("key-set", { cells: members }),
    spoken: (digits) => say("combination-struck", { digits, label, cells: members }),
  };
}

/** The digits that the table tries in one of its cells. */
function digitsAt(table: Table, place: number): number[] {
  return [...new Set(table.rows.flatMap(({ digits }) => digits[place] ?? []))];
}

/**
 * An exclusion's combinations that hold a removed candidate, as a matrix for each cell that loses any.
 * Pointing at one lights it on the board, with what struck it.
 */
export class Pairs {
  readonly element: HTMLElement = h("div", { class: "lens-pairs", hidden: true });
  readonly #board: Board;
  #step?: Step;
  /** Each with its row of the step's table. */
  #entries = new Map<HTMLElement, number>();
  /** For each removed candidate, its part of a matrix. */
  #blocks = new Map<string, HTMLElement>();

  constructor(board: Board) {
    this.#board = board;
  }

  show(step: Step | undefined): void {
    this.#step = step;
    this.#entries.clear();
    this.#blocks.clear();
    const table = step?.table;
    this.element.hidden = !table;
    if (!step || !table) {
      fill(this.element);
      return;
    }
    const matrices = table.cells.map((_, place) => this.#matrix(step, table, place));
    fill(this.element, ...matrices, this.#key(step, table));
  }

  /** A host may keep the table out of sight for now. */
  reveal(revealed: boolean): void {
    this.element.hidden = !revealed || !this.#step?.table;
  }

  /** Shows only the strikes that the walk-through has made by that sentence; all of them without one. */
  reach(sentence: number | undefined): void {
    const told = this.#step?.explanation.slice(0, sentence === undefined ? undefined : sentence + 1) ?? [];
    const reached = new Set(told.flatMap(({ rows }) => rows ?? []));
    const concluded = new Set(told.flatMap(({ targets }) => targets ?? []));
    const lit = new Set(sentence === undefined ? [] : told.at(-1)?.rows);
    for (const [entry, row] of this.#entries) {
      entry.classList.toggle("lens-struck", reached.has(row));
      entry.classList.toggle("lens-lit", lit.has(row));
    }
    for (const [removed, block] of this.#blocks)
      block.classList.toggle("lens-decided", concluded.has(removed));
  }

  /** Rows start with what the cell at `place` loses. The last other cell gives the columns. */
  #matrix(step: Step, table: Table, place: number): HTMLElement | undefined {
    const { cells } = table;
    const lost = digitsAt(table, place).filter((digit) =>
      step.eliminations.includes(`${digit}${cells[place]}`),
    );
    const [across, down] = [...cells.keys()].filter((other) => other !== place).reverse();
    if (!lost.length || across === undefined) return undefined;
    const columns = digitsAt(table, across);
    const heading = (at: number | undefined): HTMLElement | false =>
      at !== undefined && h("th", { rowspan: 2 }, cells[at]);
    const head = h(
      "thead",
      {},
      h("tr", {}, heading(place), heading(down), h("th", { colspan: columns.length }, cells[across])),
      h("tr", {}, ...columns.map((digit) => h("th", { scope: "col" }, `${digit}`))),
    );
    const blocks = lost.map((digit) => this.#block(step, table, [place, digit], down));
    return h(
      "table",
      { "aria-label": this.#board.say("combinations", { cell: cells[place] ?? "" }) },
      head,
      ...blocks,
    );
  }

  /** One line for a pair. A triple has one for each digit of the cell at `down`. */
  #block(step: Step, table: Table, [place, digit]: [number, number], down: number | undefined): HTMLElement {
    const lines = new Map<number | undefined, HTMLElement>();
    table.rows.forEach((row, index) => {
      if (row.digits[place] !== digit) return;
      const second = down === undefined ? undefined : row.digits[down];
      const line =
        lines.get(second) ?? h("tr", {}, second !== undefined && h("th", { scope: "row" }, `${second}`));
      line.append(h("td", {}, this.#entry(step, row, index)));
      lines.set(second, line);
    });
    const block = h("tbody", {}, ...lines.values());
    block.rows[0]?.prepend(h("th", { scope: "rowgroup", rowspan: lines.size }, `${digit}`));
    this.#blocks.set(`${digit}${table.cells[place]}`, block);
    return block;
  }

  #entry(step: Step, row: Row, index: number): HTMLElement {
    const sign = row.struck && signOf(step, row.struck, this.#board.say);
    const point = (): void => this.#board.point({ row: index });
    const leave = (): void => this.#board.point(undefined);
    const listeners = {
      onpointerenter: point,
      onfocus: point,
      onclick: point,
      onmouseleave: leave,
      onblur: leave,
    };
    const digits = row.digits.join("-");
    const name = sign?.spoken(digits) ?? this.#board.say("combination-possible", { digits });
    const entry = h(
      "button",
      { type: "button", "aria-label": name, ...listeners },
      h("span", {}, "?"),
      sign?.mark(),
    );
    this.#entries.set(entry, index);
    return entry;
  }

  #key(step: Step, table: Table): HTMLElement {
    const items = new Map<string, HTMLElement>();
    for (const row of this.#entries.values()) {
      const strike = table.rows[row]?.struck;
      if (!strike) continue;
      const { mark, key } = signOf(step, strike, this.#board.say);
      items.set(key, h("li", {}, mark(), key));
    }
    return h("ul", {}, ...[...items.values()].sort((a, b) => (a.textContent < b.textContent ? -1 : 1)));
  }
}
