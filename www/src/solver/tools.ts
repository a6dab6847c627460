// Playing on the board: the cursor, what clicks and digit keys do, undo, and highlights.

import type { Candidate, Highlight, Hit } from "sudoku-lens";
import { type Board, button, describeCell, fill, h, iconButton, setAvailable } from "sudoku-lens/ui";
import { cellIndex, cellName } from "../cell-names.js";
import { build, extend } from "./chain.js";
import { checkbox, segmented } from "./choice.js";
import type { Session } from "./session.js";

const MODES = { ask: "Ask why", place: "Digits", toggle: "Marks", give: "Givens", chain: "Chain" };
type Mode = keyof typeof MODES;

const HELP: Record<Mode, string> = {
  ask: "Click a pencil mark to see why it can go.",
  place: "Pick a cell, then a digit.",
  toggle: "Click a pencil mark, or pick a cell and a digit.",
  give: "Type the givens in order; 0 or space skips a cell.",
  chain: "Click candidates in order: strong link, weak link, and so on. Hold Shift to make a group.",
};
const DIGITS = [..."123456789"];
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [0, 8],
  ArrowRight: [0, 1],
  ArrowUp: [8, 0],
  ArrowDown: [1, 0],
};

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
    board.onpress = (hit, event) => this.#click(hit, event.shiftKey);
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
    if (mode === "chain") this.#session.sketch(build(this.#session.position, []));
    else if (mode !== "ask" || this.#session.draft) this.#session.dismissStep();
    this.#moveTo(mode === "ask" ? undefined : this.#cursor);
  }

  #moveTo(cursor: number | undefined): void {
    this.#cursor = cursor;
    this.#board.update({ cursor: cursor === undefined ? undefined : cellName(cursor) });
    if (cursor !== undefined)
      this.#spoken.textContent = `${cellName(cursor)}: ${describeCell(this.#session.position, cursor)}`;
  }

  #click({ cell, candidate, link }: Hit, joins: boolean): void {
    const points = this.#mode === "ask" || this.#mode === "chain";
    // The arrow keys go back to the walk-through.
    if (points) this.#board.canvas.blur();
    if (points && typeof link === "number") return;
    this.#moveTo(cell && !(points && candidate) ? cellIndex(cell) : undefined);
    const isExplained =
      this.#mode === "ask" && this.#session.shownStep?.eliminations.includes(candidate ?? "");
    if (candidate && !isExplained && (points || this.#mode === "toggle")) this.#use(candidate, joins);
  }

  /** Does what the mode says with a digit in a cell, and says whether it could. */
  #use(candidate: Candidate, joins: boolean): boolean {
    const [session, mode, cell] = [this.#session, this.#mode, candidate.slice(1)];
    if (mode !== "ask" && mode !== "chain") {
      return session.edit(
        { place: { place: candidate }, toggle: { toggle: candidate }, give: { give: candidate } }[mode],
      );
    }
    const isMarked = session.position.candidates[cellIndex(cell)]?.includes(candidate.charAt(0)) ?? false;
    if (!isMarked)
      session.tell({
        text: `${cell} has no pencil mark ${candidate[0]}. To write a digit, choose "Digits".`,
      });
    else if (mode === "ask") session.ask(candidate);
    else session.sketch(extend(session.position, session.draft, candidate, joins));
    return isMarked;
  }

  #key(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [arrow, cursor] = [ARROWS[event.key], this.#cursor ?? 0];
    if (arrow) this.#moveTo(((Math.floor(cursor / 9) + arrow[0]) % 9) * 9 + ((cursor + arrow[1]) % 9));
    else if (DIGITS.includes(event.key)) this.#press(event.key);
    else if (event.shiftKey && /^Digit[1-9]$/.test(event.code)) this.#press(event.code.slice(-1), true);
    else if (event.key === "Backspace" || event.key === "Delete") this.#erase();
    else if (this.#mode === "give" && ["0", ".", " "].includes(event.key)) this.#erase(1);
    else return;
    event.preventDefault();
  }

  #press(digit: string, joins = false): void {
    const cursor = this.#cursor;
    if (cursor === undefined) {
      this.#session.tell({ text: "Pick a cell on the board first." });
      return;
    }
    const advances = this.#use(digit + cellName(cursor), joins) && this.#mode === "give";
    this.#moveTo(advances ? (cursor + 1) % 81 : cursor);
  }

  #erase(advance = 0): void {
    const [session, cursor] = [this.#session, this.#cursor];
    if (cursor === undefined) return;
    if (session.position.givens[cursor] !== "." && this.#mode !== "give") {
      session.tell({ text: `${cellName(cursor)} is a given. To change it, choose "Givens".` });
    } else if (session.position.digits[cursor] !== ".") {
      session.edit({ clear: cellName(cursor) });
    }
    this.#moveTo((cursor + advance) % 81);
  }
}
