import type { UiSay } from "../language/current.js";
import { fill, h, iconButton, setAvailable } from "../ui/dom.js";
import type { Telling } from "./content.js";

/** A story's own part of the panel: its title, a way from page to page, and the author's words. */
export class Narration {
  readonly element: HTMLElement;

  readonly #title = h("b", { part: "title" });
  readonly #count = h("span", { class: "lens-count" });
  readonly #previous: HTMLElement;
  readonly #next: HTMLElement;
  readonly #say: UiSay;
  readonly #words = h("div", { class: "words", "aria-live": "polite" });
  readonly #length: number;
  readonly #turn: (by: number) => void;

  constructor(length: number, turn: (by: number) => void, say: UiSay) {
    this.#say = say;
    this.#previous = iconButton("previous", say("previous-page"), () => turn(-1));
    this.#next = iconButton("next", say("next-page"), () => turn(1));
    this.#length = length;
    this.#turn = turn;
    this.#next.classList.add("lens-primary");
    const pager = length > 1 && h("span", { class: "pager" }, this.#previous, this.#count, this.#next);
    this.element = h(
      "div",
      { class: "narration" },
      h("div", { class: "head" }, this.#title, pager),
      this.#words,
    );
  }

  show({ title, text, meanwhile, detail }: Telling, index: number): void {
    this.#title.textContent = title;
    this.#count.textContent = this.#say("place-among", { number: index + 1, count: this.#length });
    setAvailable(this.#previous, index > 0);
    setAvailable(this.#next, index + 1 < this.#length);
    const interlude = detail
      ? h("details", {}, h("summary", {}, meanwhile), detail)
      : h("small", {}, meanwhile);
    fill(this.#words, Boolean(meanwhile) && interlude, h("p", {}, text));
    this.element.hidden = this.#length === 1 && !title && !text;
  }

  /** The arrow keys turn the page while the focus is here. Elsewhere they belong to the walk-through. */
  handleKey(event: KeyboardEvent): boolean {
    const by = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
    if (!by || event.altKey || event.metaKey || !event.composedPath().includes(this.element)) return false;
    event.preventDefault();
    this.#turn(by);
    return true;
  }
}
