import type { Framing, View } from "../types.js";
import type { Board } from "./board.js";
import { h, iconButton } from "./dom.js";
import type { Strip } from "./strip.js";
import type { Walkthrough } from "./walkthrough.js";

/** A step's two other pictures, and a switch for each. A switch shows only where its picture has something to add. */
export class Layouts {
  readonly switches: HTMLElement;
  /** For a host to place where there is room. */
  readonly strip: HTMLElement = h("div", { class: "lens-strip", hidden: true });
  /** Called when the reader asks for the close-up or the grid. By default the board just shows it. */
  onframe: (layout: "grid" | "close-up") => void;
  /** The same for the strip. */
  onstrip: (isShown: boolean) => void = (isShown) => this.showStrip(isShown);

  readonly #board: Board;
  readonly #closeUp = iconButton("close-up", "", () => this.onframe(this.#isClose ? "grid" : "close-up"));
  readonly #flat = iconButton("strip", "", () => this.onstrip(!this.#wantsStrip));
  readonly #walkthrough: Walkthrough;
  #strip?: Strip;
  #isClose = false;
  #wantsStrip = false;

  constructor(board: Board, walkthrough: Walkthrough) {
    this.#walkthrough = walkthrough;
    this.#board = board;
    this.switches = h("span", { class: "lens-switches" }, this.#closeUp, this.#flat);
    this.#closeUp.hidden = this.#flat.hidden = true;
    this.onframe = (layout) => board.update({ layout });
    board.onpaint = (diagram, view, framing) => {
      this.#dress(view, framing);
      if (!this.strip.hidden) this.#strip?.follow(diagram, view, framing);
    };
  }

  /** Its script is fetched when it is first shown. */
  async showStrip(isShown: boolean): Promise<void> {
    this.#wantsStrip = isShown;
    if (isShown) {
      const { Strip } = await import("./strip.js");
      this.#strip ??= new Strip(this.strip, this.#board, this.#walkthrough);
    }
    this.#board.update({});
  }

  #dress({ layout }: View, { zoom, hasStrip }: Framing): void {
    const { say } = this.#board;
    this.#isClose = layout === "close-up";
    this.strip.hidden = !(this.#wantsStrip && hasStrip);
    for (const [control, label, isOffered, isOn] of [
      [this.#closeUp, say("close-up"), zoom > 1, this.#isClose],
      [this.#flat, say("strip"), hasStrip, this.#wantsStrip],
    ] as const)
      Object.assign(control, {
        title: label,
        ariaLabel: label,
        hidden: !isOffered,
        ariaPressed: String(isOn),
      });
  }
}
