import type { Framing, Hit, View } from "../types.js";
import type { Board } from "./board.js";
import type { Diagram } from "./diagram.js";
import { button, h } from "./dom.js";
import type { Walkthrough } from "./walkthrough.js";

/** Safari paints no larger canvas. */
const MOST_PIXELS = 16_000_000;

/** The board's step laid flat, on a canvas of its own. What is pointed at in either is lit in both. */
export class Strip {
  readonly #board: Board;
  readonly #canvas = h("canvas", { role: "img" });
  readonly #unfold = button(undefined, () => this.#fold({ unfolded: !this.#folds.unfolded, toggled: [] }), {
    class: "lens-link",
  });
  #diagram?: Diagram;
  #boardView: View = {};
  #folds: Pick<View, "unfolded" | "toggled"> = {};
  #painted?: string;

  constructor(element: HTMLElement, board: Board, walkthrough: Walkthrough) {
    this.#board = board;
    element.append(this.#canvas, this.#unfold);
    // In a later frame, because painting sets the canvas's height.
    new ResizeObserver(() => board.update({})).observe(element);
    this.#canvas.addEventListener(
      "pointermove",
      (event) => event.pointerType !== "touch" && this.#pointAt(event),
    );
    this.#canvas.addEventListener(
      "pointerleave",
      (event) => event.pointerType !== "touch" && board.point(undefined),
    );
    this.#canvas.addEventListener("click", (event) => {
      const hit = this.#hit(event);
      if (hit?.branch !== undefined) return this.#toggle(hit.branch);
      if (hit) walkthrough.goTo(hit);
    });
  }

  /** Takes the picture that the board has just painted. */
  follow(diagram: Diagram, { theme, colors, sentence, pointer }: View, { folds }: Framing): void {
    if (diagram !== this.#diagram) [this.#folds, this.#painted] = [{}, undefined];
    this.#diagram = diagram;
    this.#boardView = { theme, colors, sentence, pointer };
    const { say } = this.#board;
    this.#canvas.ariaLabel = say("strip-picture");
    this.#unfold.hidden = !folds;
    this.#unfold.textContent = this.#folds.unfolded ? say("fold-branches") : say("unfold-branches");
    this.#paint();
  }

  get #view(): View {
    return { ...this.#boardView, ...this.#folds, layout: "strip", width: this.#canvas.clientWidth };
  }

  #paint(): void {
    const [canvas, diagram, view] = [this.#canvas, this.#diagram, this.#view];
    const [context, wanted] = [canvas.getContext("2d"), JSON.stringify([view, devicePixelRatio])];
    if (!context || !diagram || !view.width || wanted === this.#painted) return;
    this.#painted = wanted;
    // Only painting tells how high it is.
    const proportion = diagram.paint(context, 1, view);
    canvas.width = Math.round(Math.min(view.width * devicePixelRatio, Math.sqrt(MOST_PIXELS / proportion)));
    canvas.height = Math.floor(canvas.width * proportion);
    diagram.paint(context, canvas.width, view);
  }

  #hit({ clientX, clientY }: MouseEvent): Hit | undefined {
    const { left, top, width } = this.#canvas.getBoundingClientRect();
    // The board may have taken a new diagram, and freed this one, since it last painted.
    this.#board.paint();
    return this.#diagram?.hit((clientX - left) / width, (clientY - top) / width, this.#view);
  }

  #pointAt(event: MouseEvent): void {
    const { node, link, candidate, branch } = this.#hit(event) ?? {};
    const pointer =
      node !== undefined
        ? { node }
        : typeof link === "number"
          ? { link }
          : candidate
            ? { candidate }
            : undefined;
    this.#canvas.style.cursor = pointer || branch !== undefined ? "pointer" : "";
    this.#board.point(pointer);
  }

  #toggle(branch: number): void {
    const { unfolded, toggled = [] } = this.#folds;
    const others = toggled.filter((other) => other !== branch);
    this.#fold({ unfolded, toggled: others.length < toggled.length ? others : [...toggled, branch] });
  }

  #fold(folds: Pick<View, "unfolded" | "toggled">): void {
    this.#folds = folds;
    this.#board.update({});
  }
}
