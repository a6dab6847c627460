// Lets a reader answer "What can you deduce here?" on the board. It is fetched when a question is reached.

import type { Step } from "../types.js";
import { type Board, describeCell } from "../ui/board.js";
import { button, fill, h } from "../ui/dom.js";
import type { Slide } from "./content.js";

interface Question {
  slide: Slide;
  board: Board;
  /** The row that the hint's button joins. The rest goes before it. */
  buttons: HTMLElement;
  /** Gives the board back as it was. */
  signal: AbortSignal;
  onright(answer: number): void;
}

const MOVES: Record<string, [down: number, across: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

function indexOf(cell: string): number {
  return (Number(cell[1]) - 1) * 9 + Number(cell[3]) - 1;
}

function moved(cell: string | undefined, [down, across]: [number, number]): string {
  const along = (line: string | undefined, by: number): number => ((Number(line) + by + 8) % 9) + 1;
  return cell ? `r${along(cell[1], down)}c${along(cell[3], across)}` : "r1c1";
}

function cellsOf({ graph, placements, eliminations }: Step): string[] {
  const inSets = graph.sets.flatMap(({ members }) => members.filter((member) => member.startsWith("r")));
  const inNodes = graph.nodes.flatMap(({ candidates }) => candidates.map((mark) => mark.slice(1)));
  const pattern = [...inSets, ...inNodes];
  return pattern.length ? pattern : [...placements, ...eliminations].map((mark) => mark.slice(1));
}

export function ask({ slide: { position, step, judge }, board, buttons, signal, onright }: Question): void {
  if (!step || !judge) return;
  const { canvas, say } = board;
  let [cell, hints, isTouch]: [string | undefined, number, boolean] = [undefined, 0, false];
  const feedback = h("p", { class: "lens-sentence", "aria-live": "polite" }, say("quiz-start"));
  const claim = h(
    "select",
    { class: "lens-button", "aria-label": say("quiz-claim") },
    h("option", {}, say("quiz-remove")),
    h("option", { selected: step.placements.length > 0 }, say("quiz-place")),
  );
  const digits = h("span", { class: "digits" });
  const spoken = h("p", { class: "lens-hidden", "aria-live": "polite" });

  const answer = (digit: string): void => {
    if (!cell || !position.candidates[indexOf(cell)]?.includes(digit)) return;
    const isPlaced = claim.selectedIndex === 1;
    const verdict = judge(digit + cell, isPlaced);
    const words = { cell, digit, claim: isPlaced ? "place" : "remove" } as const;
    if (typeof verdict === "number") onright(verdict);
    else feedback.textContent = verdict === "false" ? say("quiz-false", words) : say("quiz-unproven", words);
  };
  const pick = (picked: string): void => {
    cell = picked;
    board.update({ cursor: cell });
    fill(
      digits,
      ...[...(position.candidates[indexOf(cell)] ?? "")].map((it) => button(it, () => answer(it))),
    );
    spoken.textContent = say("quiz-cell", { cell, content: describeCell(position, indexOf(cell), say) });
  };
  const hint = button(say("quiz-hint"), () => {
    feedback.textContent = hints++ ? say("quiz-hint-cells", step) : say("quiz-hint-name", step);
    if (hints > 1) board.update({ hinted: cellsOf(step) });
  });

  const onkeydown = (event: KeyboardEvent): void => {
    const move = MOVES[event.key];
    if (event.altKey || event.ctrlKey || event.metaKey || !(move || /^[1-9]$/.test(event.key))) return;
    event.preventDefault();
    if (move) pick(moved(cell, move));
    else answer(event.key);
  };
  const onpointerdown = ({ pointerType }: PointerEvent): void => {
    isTouch = pointerType === "touch";
  };
  canvas.addEventListener("keydown", onkeydown, { signal });
  canvas.addEventListener("pointerdown", onpointerdown, { signal });
  board.onpress = (hit) => {
    if (hit.cell) pick(hit.cell);
    // A pencil mark is far smaller than a fingertip, so a tap picks only the cell.
    if (hit.candidate && !isTouch) answer(hit.candidate.charAt(0));
  };
  Object.assign(canvas, { tabIndex: 0, role: "application", ariaLabel: say("quiz-grid") });
  signal.addEventListener("abort", () => {
    board.onpress = undefined;
    board.update({ cursor: undefined, hinted: undefined });
    canvas.role = "img";
    canvas.removeAttribute("tabindex");
  });
  buttons.before(feedback, h("div", { class: "lens-controls claim" }, claim, digits), spoken);
  buttons.prepend(hint);
}
