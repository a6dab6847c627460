import { Board } from "../ui/board.js";
import { button, fill, h, setAvailable } from "../ui/dom.js";
import { writeFragment } from "../ui/fragment.js";
import { Walkthrough } from "../ui/walkthrough.js";
import type { Content } from "./content.js";

export interface PlayerOptions {
  still: boolean;
  hideAnswer: boolean;
  /** The address of the solver page, if there is one. */
  solver?: string;
}

/** A board with its title, its walk-through and, for a solve path, a way from step to step. */
export class Player {
  readonly board: Board;
  readonly walkthrough: Walkthrough;
  /** The rows of the panel under the board. */
  readonly rows: HTMLElement[];

  readonly #content: Content;
  readonly #options: PlayerOptions;
  readonly #title = h("strong");
  readonly #progress = h("span", { class: "lens-count" });
  readonly #body = h("div");
  readonly #link = h("a", { target: "_blank", rel: "noopener" }, "Open in the solver");
  readonly #slider = h("input", { type: "range", min: 0, value: 0, "aria-label": "Step of the solve path" });
  readonly #onward = button("Next step", () => this.#go(this.#index + 1), {
    class: "lens-button lens-primary",
  });
  readonly #asText = button(
    "Full text",
    () => this.#showText(this.walkthrough.outline.element.hidden === true),
    {
      class: "lens-link",
    },
  );
  #index = 0;
  #isHidden: boolean;

  constructor(content: Content, options: PlayerOptions) {
    this.#content = content;
    this.#options = options;
    this.#isHidden = options.hideAnswer;
    this.board = new Board(content.Diagram);
    this.walkthrough = new Walkthrough(this.board);
    const isPath = content.length > 1 && !options.still;
    this.#slider.max = String(content.length - 1);
    this.#slider.addEventListener("input", () => this.#go(this.#slider.valueAsNumber));
    this.walkthrough.controls.hidden = options.still;
    if (isPath) this.walkthrough.controls.append(this.#onward);
    // The table's height varies, so it waits until the reader asks for the explanation.
    this.walkthrough.onmove = () => this.walkthrough.pairs.reveal(true);
    const footer = h(
      "div",
      { class: "line small" },
      this.#asText,
      isPath && this.#slider,
      isPath && this.#progress,
      options.solver && this.#link,
    );
    this.rows = [h("div", { class: "line" }, this.#title), this.#body, footer];
    this.#showText(false);
    this.#go(0);
  }

  handleKey(event: KeyboardEvent): void {
    const isForSlider = event.composedPath().includes(this.#slider);
    if (!isForSlider && !this.#options.still) this.walkthrough.handleKey(event);
  }

  #showText(isShown: boolean): void {
    this.walkthrough.outline.element.hidden = !isShown;
    this.#asText.ariaExpanded = String(isShown);
  }

  #reveal(): void {
    this.#isHidden = false;
    this.#go(this.#index);
    this.walkthrough.controls.querySelectorAll("button")[1]?.focus();
  }

  #go(index: number): void {
    const { length } = this.#content;
    if (index >= length) return;
    const slide = this.#content.slide(index);
    const step = this.#isHidden ? undefined : slide.step;
    this.#index = index;
    this.board.show(slide.position, step);
    // A still diagram has room for two lines.
    this.walkthrough.show(step, slide.remark?.text ?? (this.#options.still ? step?.summary : undefined));
    this.#asText.hidden = !step || this.#options.still;
    this.walkthrough.pairs.reveal(this.#options.still);
    this.#slider.valueAsNumber = index;
    this.#slider.disabled = this.#isHidden;
    this.#progress.textContent = index + 1 < length ? `${index + 1} of ${length - 1}` : "";
    setAvailable(this.#onward, index + 1 < length);
    const shown: Record<string, string> =
      step && slide.stored ? { step: slide.stored() } : { puzzle: slide.position.text };
    this.#link.href = this.#options.solver + writeFragment(shown);
    this.#title.textContent = this.#isHidden
      ? "What can you deduce here?"
      : (slide.remark?.title ?? step?.name ?? "");
    this.board.canvas.ariaLabel = step ? `Sudoku diagram: ${step.name}. ${step.summary}` : "Sudoku grid";
    if (this.#isHidden)
      fill(
        this.#body,
        button("Show the answer", () => this.#reveal(), { class: "lens-button lens-primary" }),
      );
    else if (!this.#body.contains(this.walkthrough.element)) fill(this.#body, this.walkthrough.element);
  }
}
