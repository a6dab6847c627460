import type { Step } from "../types.js";
import { Board } from "../ui/board.js";
import { button, fill, h, messageOf, setAvailable } from "../ui/dom.js";
import { writeFragment } from "../ui/fragment.js";
import { Layouts } from "../ui/layouts.js";
import { Walkthrough } from "../ui/walkthrough.js";
import type { ChosenLayout } from "./attributes.js";
import type { Content, Slide } from "./content.js";
import { Narration } from "./narration.js";

export interface PlayerOptions {
  /** A strip goes under the board. */
  layout: ChosenLayout;
  /** The index of the slide to start at, if there is one. */
  page: number;
  /** A story says nothing but its author's words. */
  ownWords: boolean;
  /** A bare position's pencil marks: each cell's digits, with commas between the cells. */
  notes?: string;
  onturn(place: { page: number; title?: string }): void;
  still: boolean;
  hideAnswer: boolean;
  /** It shows the grid and nothing about a step. */
  isBare: boolean;
  /** The address of the solver page, if there is one. */
  solver?: string;
}

function linkTo({ position, link }: Slide, keepsSecret: boolean): Record<string, string> {
  const bare = { puzzle: position.text };
  return keepsSecret ? { ...bare, "hide-answer": "true" } : (link?.() ?? bare);
}

/** A board with its title, its walk-through and, for a solve path or a story, a way from slide to slide. */
export class Player {
  readonly board: Board;
  readonly walkthrough: Walkthrough;
  readonly layouts: Layouts;
  /** The rows of the panel under the board. */
  readonly rows: HTMLElement[];

  readonly #content: Content;
  readonly #options: PlayerOptions;
  readonly #title = h("strong", { tabindex: -1 });
  readonly #progress = h("span", { class: "lens-count" });
  readonly #body = h("div");
  readonly #link = h("a", { target: "_blank", rel: "noopener" });
  readonly #slider = h("input", { type: "range", min: 0, value: 0 });
  readonly #onward = button(undefined, () => this.#go(this.#index + 1), {
    class: "lens-button lens-primary",
  });
  readonly #asText = button(
    undefined,
    () => this.#showText(this.walkthrough.outline.element.hidden === true),
    {
      class: "lens-link",
    },
  );
  #index = 0;
  /** The slides whose answers are out, each with the answer that the reader found, if they did. */
  readonly #revealed = new Map<number, number | undefined>();
  /** Ends the exercise on show. */
  #asking?: AbortController;
  readonly #toAuthors = button(undefined, () => this.#reveal(undefined), { class: "lens-link" });
  readonly #narration?: Narration;

  constructor(content: Content, options: PlayerOptions) {
    this.#content = content;
    this.#options = options;
    const { say } = content.language;
    this.#link.textContent = say("open-in-solver");
    this.#slider.ariaLabel = say("path-slider");
    this.#onward.textContent = say("next-step");
    this.#toAuthors.textContent = say("authors-answer");
    this.#asText.textContent = say("full-text");
    if (content.slide(0).telling && !options.isBare)
      this.#narration = new Narration(content.length, (by) => this.#go(this.#index + by), say);
    this.board = new Board(content.Diagram, say);
    this.walkthrough = new Walkthrough(this.board);
    this.layouts = new Layouts(this.board, this.walkthrough);
    this.layouts.onstrip = (isShown) => this.#showStrip(isShown);
    this.layouts.showStrip(options.layout === "strip");
    this.board.update({ layout: options.layout === "strip" ? "auto" : options.layout });
    const isPath = content.length > 1 && !options.still && !options.isBare && !this.#narration;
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
      this.#toAuthors,
      isPath && this.#slider,
      isPath && this.#progress,
      options.solver && this.#link,
    );
    const heading = h("div", { class: "line heading" }, this.#title, !options.still && this.layouts.switches);
    const aboutStep = options.isBare ? [] : [heading, this.#body];
    this.rows = [...(this.#narration ? [this.#narration.element] : []), ...aboutStep, footer];
    this.#showText(false);
    this.#go(
      Number.isInteger(options.page) && options.page > 0 && options.page < content.length ? options.page : 0,
    );
  }

  handleKey(event: KeyboardEvent): void {
    if (event.defaultPrevented || this.#narration?.handleKey(event)) return;
    const isForSlider = event.composedPath().includes(this.#slider);
    if (!isForSlider && this.#body.contains(this.walkthrough.element) && !this.#options.still)
      this.walkthrough.handleKey(event);
  }

  async #showStrip(isShown: boolean): Promise<void> {
    const { addStrips } = this.#content;
    try {
      await addStrips?.();
    } catch (error) {
      this.#title.textContent = messageOf(error);
      return;
    }
    if (addStrips) {
      const { sentence } = this.walkthrough;
      this.#go(this.#index);
      if (sentence !== undefined) this.walkthrough.jump(sentence);
    }
    this.layouts.showStrip(isShown);
  }

  #showText(isShown: boolean): void {
    this.walkthrough.outline.element.hidden = !isShown;
    this.#asText.ariaExpanded = String(isShown);
  }

  #reveal(found: number | undefined): void {
    this.#revealed.set(this.#index, found);
    this.#go(this.#index);
    // The name says what came of it, and is there whatever else is left out.
    this.#title.focus({ preventScroll: true });
  }

  #draw({ position, faulty }: Slide, step: Step | undefined): void {
    const noted = this.#options.isBare ? this.#options.notes?.split(",") : undefined;
    const candidates = position.candidates.map((all, cell) => (noted ? (noted[cell] ?? "").trim() : all));
    const marksIn = (digits: string, cell: number): string[] =>
      [...digits].map((digit) => `${digit}r${Math.floor(cell / 9) + 1}c${(cell % 9) + 1}`);
    this.board.present(new this.#content.Diagram(position, step), { ...position, candidates });
    this.board.update({ faulty, notes: noted && candidates.flatMap(marksIn) });
  }

  /** A story asks on each of its pages, and a solve path only at its start. */
  #isHidden(slide: Slide, index: number): boolean {
    if (slide.telling && !slide.step) return false;
    const isAsked = this.#options.hideAnswer && (Boolean(slide.telling) || index === 0);
    return (isAsked || Boolean(slide.isQuestion)) && !this.#revealed.has(index);
  }

  #go(index: number): void {
    const {
      length,
      language: { say },
    } = this.#content;
    if (index < 0 || index >= length) return;
    const found = this.#revealed.get(index);
    const slide = this.#content.slide(index, found);
    this.#asking?.abort();
    const isHidden = this.#isHidden(slide, index);
    const step = isHidden || this.#options.isBare ? undefined : slide.step;
    this.#index = index;
    this.#draw(slide, step);
    this.board.canvas.ariaLabel = step
      ? say("diagram-of-step", { name: step.name, summary: step.summary })
      : say("grid");
    // A still diagram has room for two lines.
    this.walkthrough.show(step, slide.remark?.text ?? (this.#options.still ? step?.summary : undefined));
    this.#asText.hidden = !step || this.#options.still || this.#options.ownWords;
    this.#toAuthors.hidden = !found;
    this.walkthrough.pairs.reveal(this.#options.still);
    this.#slider.valueAsNumber = index;
    this.#slider.disabled = isHidden;
    this.#progress.textContent =
      index + 1 < length ? say("place-among", { number: index + 1, count: length - 1 }) : "";
    setAvailable(this.#onward, index + 1 < length);
    const unsaid = this.#options.ownWords && { meanwhile: undefined, detail: undefined };
    if (slide.telling) this.#narration?.show({ ...slide.telling, ...unsaid }, index);
    this.#link.href = this.#options.solver + writeFragment(linkTo(slide, !step && Boolean(slide.step)));
    if (isHidden) this.#ask(slide);
    else this.#tell(slide, found !== undefined);
    this.#options.onturn({ page: index + 1, title: slide.telling?.title });
  }

  async #ask(slide: Slide): Promise<void> {
    const { say } = this.#content.language;
    const giveUp = button(say("show-answer"), () => this.#reveal(undefined));
    const buttons = h("div", { class: "lens-controls" }, giveUp);
    this.#title.textContent = say("question");
    fill(this.#body, buttons);
    if (this.#options.still || !slide.judge) return;
    this.#asking = new AbortController();
    const { signal } = this.#asking;
    // Without it, the answer can still be shown.
    const quiz = await import("./quiz.js").catch(() => undefined);
    if (!signal.aborted)
      quiz?.ask({ slide, board: this.board, buttons, signal, onright: (it) => this.#reveal(it) });
  }

  #tell({ step, remark, telling }: Slide, wasFound: boolean): void {
    const { say } = this.#content.language;
    const isQuiet = this.#options.ownWords && Boolean(telling);
    const name = isQuiet ? "" : (remark?.title ?? step?.name ?? telling?.stage ?? "");
    this.#title.textContent = wasFound ? say("answer-right", { name }) : name;
    if (isQuiet || (telling && !step)) fill(this.#body);
    else if (!this.#body.contains(this.walkthrough.element)) fill(this.#body, this.walkthrough.element);
  }
}
