import type { Step } from "../types.js";
import type { Board } from "./board.js";
import { button, fill, h, icon, iconButton, setAvailable } from "./dom.js";
import { Pairs } from "./pairs.js";

const DRAWING_MS = 380;
const READING_MS = { start: 1100, perCharacter: 42 };

/** Steps through a deduction one sentence at a time, and keeps the board in time with it. */
export class Walkthrough {
  readonly element: HTMLElement;
  /** The row of buttons, to which a host may add its own. */
  readonly controls: HTMLElement;
  readonly pairs: Pairs;
  /** Called when the reader goes to a sentence. */
  onmove?: () => void;
  /** Called whenever the sentence changes, to none as well. */
  onchange?: () => void;

  readonly #board: Board;
  readonly #text = h("p", { class: "lens-sentence", "aria-live": "polite", tabindex: 0 });
  readonly #count = h("span", { class: "lens-count" });
  readonly #previous = iconButton("previous", "Previous sentence", () => this.move(-1));
  readonly #next = button(undefined, () => this.move(1));
  readonly #play = iconButton("play", "Play", () => (this.#timer ? this.pause() : this.#playOn()));
  #step?: Step;
  #remark?: string;
  /** Undefined for the whole picture, which comes before the first sentence and after the last. */
  #sentence?: number;
  #timer?: ReturnType<typeof setTimeout>;
  #drawing = 0;

  constructor(board: Board) {
    this.#board = board;
    this.pairs = new Pairs(board);
    this.controls = h("div", { class: "lens-controls" }, this.#previous, this.#next, this.#play, this.#count);
    this.element = h("div", { class: "lens-walkthrough" }, this.controls, this.#text);
  }

  /** `remark` stands in for the summary. */
  show(step: Step | undefined, remark?: string): void {
    this.#step = step;
    this.#remark = remark;
    this.pause();
    this.pairs.show(step);
    this.#go(undefined);
  }

  /** Whether the reader has the conclusions in front of them: the whole picture, or its last sentence. */
  get isAtEnd(): boolean {
    return this.#sentence === undefined || this.#sentence + 1 === this.#step?.explanation.length;
  }

  move(by: 1 | -1): void {
    this.pause();
    if (by > 0 || this.#sentence !== undefined) this.#go((this.#sentence ?? -1) + by);
  }

  /** Takes the left and right arrows, and says whether it did. */
  handleKey(event: KeyboardEvent): boolean {
    const by = ({ ArrowRight: 1, ArrowLeft: -1 } as const)[event.key];
    if (!by || !this.#step || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return false;
    event.preventDefault();
    this.move(by);
    return true;
  }

  pause(): void {
    clearTimeout(this.#timer);
    this.#setTimer(undefined);
  }

  #setTimer(timer: ReturnType<typeof setTimeout> | undefined): void {
    this.#timer = timer;
    this.#play.ariaLabel = this.#play.title = timer ? "Pause" : "Play";
    fill(this.#play, icon(timer ? "pause" : "play"));
  }

  #playOn(): void {
    this.#go((this.#sentence ?? -1) + 1);
    const delay = READING_MS.start + READING_MS.perCharacter * (this.#text.textContent?.length ?? 0);
    this.#setTimer(this.#sentence === undefined ? undefined : setTimeout(() => this.#playOn(), delay));
  }

  #go(wanted: number | undefined): void {
    const sentences = this.#step?.explanation ?? [];
    const current = wanted === undefined ? undefined : sentences[wanted];
    const sentence = current && wanted;
    const isForward = sentence !== undefined && sentence > (this.#sentence ?? -1);
    this.#sentence = sentence;
    const overview = sentences.length === 1 ? sentences[0]?.text : this.#step?.summary;
    this.#text.textContent = current?.text ?? this.#remark ?? overview ?? "";
    this.#count.textContent = sentence === undefined ? "" : `${sentence + 1} / ${sentences.length}`;
    const onward = sentence === undefined ? "Explain" : sentence + 1 < sentences.length ? "Next" : "Done";
    fill(this.#next, h("span", {}, onward), icon("next"));
    setAvailable(this.#previous, sentence !== undefined);
    setAvailable(this.#next, sentences.length > 0);
    setAvailable(this.#play, sentences.length > 0);
    this.pairs.reach(sentence);
    if (current) this.onmove?.();
    this.onchange?.();
    this.#board.point(undefined);
    this.#board.update({ sentence, progress: undefined });
    cancelAnimationFrame(this.#drawing);
    if (isForward && current?.links && !matchMedia("(prefers-reduced-motion: reduce)").matches) this.#draw();
  }

  /** Grows the sentence's arrows, which shows the eye where on the board to look. */
  #draw(started: number = performance.now()): void {
    const progress = Math.min(1, (performance.now() - started) / DRAWING_MS);
    this.#board.update({ progress: 1 - (1 - progress) ** 2 });
    if (progress < 1) this.#drawing = requestAnimationFrame(() => this.#draw(started));
  }
}
