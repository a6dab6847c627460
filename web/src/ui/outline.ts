import type { Passage, Step } from "../types.js";
import { fill, h } from "./dom.js";

/** A longer explanation opens with its inner passages folded. */
const MOST_UNFOLDED = 16;

/** The passages that a sentence lies in, outermost first. */
export function passagesAround(step: Step, sentence: number): Passage[] {
  return (step.outline ?? []).filter(({ first, last }) => first <= sentence && sentence <= last);
}

/** A step's whole explanation as text. Its cases and suppositions fold, and each sentence leads to its picture. */
export class Outline {
  readonly element: HTMLElement = h("div", { class: "lens-outline" });
  readonly #onchoose: (sentence: number) => void;
  #sentences: HTMLElement[] = [];

  constructor(onchoose: (sentence: number) => void) {
    this.#onchoose = onchoose;
  }

  show(step: Step | undefined): void {
    this.#sentences = (step?.explanation ?? []).map(({ text }, index) =>
      h("button", { type: "button", onclick: () => this.#onchoose(index) }, text),
    );
    fill(this.element, ...this.#lines([...(step?.outline ?? [])], 0, this.#sentences.length - 1));
  }

  /** Marks the sentence that the board shows, and unfolds what hides it. */
  reach(sentence: number | undefined): void {
    this.#sentences.forEach((line, index) => {
      line.ariaCurrent = index === sentence ? "step" : null;
    });
    let folder = this.#sentences[sentence ?? -1]?.parentElement;
    for (; folder instanceof HTMLDetailsElement; folder = folder.parentElement) folder.open = true;
  }

  /** The sentences from `first` to `last`. It takes from `waiting` each passage that opens among them. */
  #lines(waiting: Passage[], first: number, last: number): HTMLElement[] {
    const lines: HTMLElement[] = [];
    for (let index = first; index <= last; index++) {
      const passage = waiting[0]?.first === index ? waiting.shift() : undefined;
      if (passage) {
        lines.push(this.#folder(passage, this.#lines(waiting, index, passage.last)));
        index = passage.last;
      } else {
        lines.push(...this.#sentences.slice(index, index + 1));
      }
    }
    return lines;
  }

  #folder({ title, first, supposing }: Passage, lines: HTMLElement[]): HTMLElement {
    const isWholeArgument = first === 0 && supposing !== undefined;
    const open = isWholeArgument || this.#sentences.length <= MOST_UNFOLDED;
    return h("details", { open }, h("summary", {}, title), ...lines);
  }
}
