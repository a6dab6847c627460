// Playing on the board: the cursor, what clicks and digit keys do, undo, and highlights.

import type { Highlight, Hit } from "sudoku-lens";
import { type Board, describeCell } from "#web/ui/board.js";
import { button, fill, h, iconButton, setAvailable } from "#web/ui/dom.js";
import { checkbox, segmented } from "./choice.js";
import type { Session } from "./session.js";

const MODES = { ask: "Ask why", place: "Digits", toggle: "Marks", give: "Givens" };
type Mode = keyof typeof MODES;

const HELP: Record<Mode, string> = {
  ask: "Click a pencil mark to see why it can go.",
  place: "Pick a cell, then a digit.",
  toggle: "Click a pencil mark, or pick a cell and a digit.",
  give: "Type the givens in order; 0 or space skips a cell.",
};
const DIGITS = [..."123456789"];
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [0, 8],
  ArrowRight: [0, 1],
  ArrowUp: [8, 0],
  ArrowDown: [1, 0],
};

const cellName = (index: number): string => `r${Math.floor(index / 9) + 1}c${(index % 9) + 1}`;
const cellIndex = (name: string): number => (Number(name[1]) - 1) * 9 + Number(name[3]) - 1;

export class Tools {
  readonly #session: Session;
  readonly #board: Board;
  readonly #help = h("p", { class: "quiet" }, HELP.ask);
  readonly #spoken = h("p", { class: "lens-hidden", "aria-live": "polite" });
  readonly #modes = segmented("Clicks and keys", MODES, "ask", (mode) => this.#setMode(mode));
  #mode: Mode = "ask";
  #cursor?: number;

  constructor(session: Session, card: HTMLElement, board: Board) {
    this.#session = session;
    this.#board = board;
    const [undo, redo] = [
      iconButton("undo", "Undo", () => session.undo()),
      iconButton("redo", "Redo", () => session.redo()),
    ];
    const keys = DIGITS.map((digit) => button(digit, () => this.#press(digit)));
    const keypad = h(
      "div",
      { class: "keypad", role: "group", "aria-label": "Keypad" },
      ...keys,
      iconButton("erase", "Erase", () => this.#erase()),
    );
    fill(
      card,
      this.#modes,
      keypad,
      this.#help,
      h("div", { class: "row" }, undo, redo, ...this.#highlighter()),
      this.#spoken,
    );
    session.watch(() => {
      setAvailable(undo, session.canUndo);
      setAvailable(redo, session.canRedo);
    });

    const { canvas } = board;
    Object.assign(canvas, {
      tabIndex: 0,
      role: "application",
      ariaLabel: "Sudoku grid. Arrow keys move between cells.",
    });
    canvas.addEventListener("keydown", (event) => this.#key(event));
    canvas.addEventListener("focus", () => {
      if (canvas.matches(":focus-visible")) this.#moveTo(this.#cursor ?? 0);
    });
    board.onpress = (hit) => this.#click(hit);
  }

  /** Readies the board for typing a puzzle in. */
  startTyping(): void {
    this.#modes.querySelector<HTMLInputElement>("[value=give]")?.click();
    this.#moveTo(0);
    this.#board.canvas.focus();
  }

  #highlighter(): HTMLElement[] {
    let withLinks = false;
    const update = (): void => {
      const digit = Number(choice.value);
      const ofDigit: Highlight = withLinks ? { links: digit } : { digit };
      links.hidden = !digit;
      this.#board.update({ highlight: digit ? ofDigit : choice.value ? "bivalue" : undefined });
    };
    const options = [
      ["", "No highlight"],
      ["bivalue", "Two-candidate cells"],
      ...DIGITS.map((digit) => [digit, `The ${digit}s`]),
    ];
    const choice = h(
      "select",
      { "aria-label": "Highlight", onchange: update },
      ...options.map(([value, label]) => h("option", { value }, label)),
    );
    const links = checkbox("Strong links", false, (checked) => {
      withLinks = checked;
      update();
    });
    links.hidden = true;
    return [choice, links];
  }

  #setMode(mode: Mode): void {
    this.#mode = mode;
    this.#help.textContent = HELP[mode];
    if (mode !== "ask") this.#session.dismissStep();
    this.#moveTo(mode === "ask" ? undefined : this.#cursor);
  }

  #moveTo(cursor: number | undefined): void {
    this.#cursor = cursor;
    this.#board.update({ cursor: cursor === undefined ? undefined : cellName(cursor) });
    if (cursor !== undefined)
      this.#spoken.textContent = `${cellName(cursor)}: ${describeCell(this.#session.position, cursor)}`;
  }

  #click({ cell, candidate, link }: Hit): void {
    if (this.#mode === "ask") {
      // The arrow keys go back to the walk-through.
      this.#board.canvas.blur();
      if (typeof link === "number") return;
      const isExplained = candidate && this.#session.shownStep?.eliminations.includes(candidate);
      if (candidate && !isExplained) this.#session.ask(candidate);
    }
    this.#moveTo(cell && !(this.#mode === "ask" && candidate) ? cellIndex(cell) : undefined);
    if (this.#mode === "toggle" && candidate) this.#session.edit({ toggle: candidate });
  }

  #key(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [arrow, cursor] = [ARROWS[event.key], this.#cursor ?? 0];
    if (arrow) this.#moveTo(((Math.floor(cursor / 9) + arrow[0]) % 9) * 9 + ((cursor + arrow[1]) % 9));
    else if (DIGITS.includes(event.key)) this.#press(event.key);
    else if (event.key === "Backspace" || event.key === "Delete") this.#erase();
    else if (this.#mode === "give" && ["0", ".", " "].includes(event.key)) this.#erase(1);
    else return;
    event.preventDefault();
  }

  #press(digit: string): void {
    const [session, cursor, mode] = [this.#session, this.#cursor, this.#mode];
    if (cursor === undefined) return session.tell({ text: "Pick a cell on the board first." });
    const candidate = digit + cellName(cursor);
    if (mode !== "ask") {
      const changes = {
        place: { place: candidate },
        toggle: { toggle: candidate },
        give: { give: candidate },
      };
      const advances = session.edit(changes[mode]) && mode === "give";
      this.#moveTo(advances ? (cursor + 1) % 81 : cursor);
    } else if (session.position.candidates[cursor]?.includes(digit)) {
      session.ask(candidate);
    } else {
      session.tell({
        text: `${cellName(cursor)} has no pencil mark ${digit}. To write a digit, choose "Digits".`,
      });
    }
  }

  #erase(advance: number = 0): void {
    const [session, cursor] = [this.#session, this.#cursor];
    if (cursor === undefined) return;
    if (session.position.givens[cursor] !== "." && this.#mode !== "give") {
      return session.tell({ text: `${cellName(cursor)} is a given. To change it, choose "Givens".` });
    }
    if (session.position.digits[cursor] !== ".") session.edit({ clear: cellName(cursor) });
    this.#moveTo((cursor + advance) % 81);
  }
}
