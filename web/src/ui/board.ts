import { say as sayNow, type UiSay } from "../language/current.js";
import type { Activity, Framing, Hit, Pointer, Position, Step, View } from "../types.js";
import type { Diagram, DiagramClass } from "./diagram.js";
import { fill, h, prefersStillness } from "./dom.js";
import { Morph } from "./morph.js";

/** The digits and pencil marks on a board. */
type Face = Pick<Position, "digits" | "givens" | "candidates">;

/** How far from a link a finger may land, in CSS pixels. */
const FINGER_REACH = 22;

/** A board is a phone's below this many CSS pixels, and there a close-up is the default from this zoom. */
const SMALL = { width: 440, zoom: 1.5 };

/** "auto" gives the close-up where the board is small and that makes the marks much larger. */
export type BoardView = Omit<View, "layout"> & Activity & { layout?: "grid" | "close-up" | "auto" };

/** What a screen reader says for a cell. */
export function describeCell(
  { digits, givens, candidates }: Face,
  index: number,
  say: UiSay = sayNow,
): string {
  const [digit = "", marks] = [digits[index], [...(candidates[index] ?? "")]];
  if (digit === ".") return marks.length ? say("cell-candidates", { marks }) : say("cell-empty");
  return givens[index] === "." ? digit : say("cell-given", { digit });
}

function spokenGrid(position: Face, say: UiSay): HTMLTableElement {
  const nine = Array.from({ length: 9 }, (_, index) => index);
  const header = h("tr", {}, h("td"), ...nine.map((column) => h("th", { scope: "col" }, `c${column + 1}`)));
  const cells = (row: number): Node[] =>
    nine.map((column) => h("td", {}, describeCell(position, row * 9 + column, say)));
  const rows = nine.map((row) => h("tr", {}, h("th", { scope: "row" }, `r${row + 1}`), ...cells(row)));
  return h("table", {}, h("caption", {}, say("grid-table")), h("thead", {}, header), h("tbody", {}, ...rows));
}

/** The canvas that shows a position and a step. It is told what to show, and knows no sudoku. */
export class Board {
  readonly canvas: HTMLCanvasElement = h("canvas", { role: "img" });
  readonly element: HTMLElement;
  /** Its words, and those of its walk-through. */
  readonly say: UiSay;
  /** Called for a click or a tap. */
  onpress?: (hit: Hit, event: MouseEvent) => void;
  /** Called with each picture that has been painted, for a second view of it. */
  onpaint?: (diagram: Diagram, view: View, framing: Framing) => void;

  readonly #tip = h("p", { class: "lens-tip", hidden: true });
  readonly #spoken = h("div", { class: "lens-hidden" });
  readonly #Diagram: DiagramClass;
  #diagram?: Diagram;
  #described?: string;
  #view: BoardView = {};
  #framing?: Framing;
  /** Where the lines lie in the picture that is on the canvas. */
  #edges?: number[];
  #morph?: Morph;
  #frame = 0;
  #isTouch = false;

  constructor(Diagram: DiagramClass, say: UiSay = sayNow) {
    this.say = say;
    this.canvas.ariaLabel = say("grid");
    this.#Diagram = Diagram;
    this.element = h("div", { class: "lens-board" }, this.canvas, this.#tip, this.#spoken);
    new ResizeObserver(() => this.paint()).observe(this.canvas);
    this.#watchPixelRatio();
    // Not every browser says of a click what made it.
    this.canvas.addEventListener("pointerdown", (event) => {
      this.#isTouch = event.pointerType === "touch";
    });
    this.canvas.addEventListener("pointermove", (event) => {
      this.#isTouch = event.pointerType === "touch";
      if (!this.#isTouch) this.#pointAt(this.hit(event), event);
    });
    this.canvas.addEventListener("pointerleave", (event) => {
      if (event.pointerType !== "touch") this.point(undefined);
    });
    this.canvas.addEventListener("click", (event) => {
      const hit = this.hit(event);
      this.#pointAt(hit, event);
      if (hit) this.onpress?.(hit, event);
    });
  }

  show(position: Position, step?: Step): void {
    this.present(new this.#Diagram(position, step), position);
  }

  /** Takes over a diagram that is already laid out. `face` is what a screen reader is told of it. */
  present(diagram: Diagram, face: Face): void {
    this.#diagram?.free();
    this.#diagram = diagram;
    this.#framing = diagram.framing();
    const described = `${this.say("grid-table")} ${face.givens} ${face.digits} ${face.candidates}`;
    if (described !== this.#described) fill(this.#spoken, spokenGrid(face, this.say));
    this.#described = described;
    this.#tip.hidden = true;
    this.update({ sentence: undefined, progress: undefined, pointer: undefined });
  }

  /** Changes part of the view. Changes within a frame are painted together. */
  update(changes: BoardView): void {
    this.#view = { ...this.#view, ...changes };
    this.#frame ||= requestAnimationFrame(() => this.paint());
  }

  point(pointer: Pointer | undefined): void {
    if (JSON.stringify(pointer) === JSON.stringify(this.#view.pointer)) return;
    const reason = pointer && "link" in pointer ? this.#diagram?.linkReason(pointer.link) : undefined;
    this.#tip.textContent = reason ?? "";
    this.#tip.hidden = !reason;
    this.update({ pointer });
  }

  paint(): void {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    const { canvas } = this;
    const { width, height } = canvas.getBoundingClientRect();
    const context = canvas.getContext("2d");
    if (!context || !width) return;
    const [diagram, framing, view] = [this.#diagram, this.#framing, this.#settledView(width)];
    const edges = view.layout === "close-up" ? framing?.closeUp : framing?.grid;
    const isResized = canvas.width !== Math.round(width * devicePixelRatio);
    if (isResized || this.#morph?.isOver) this.#morph = undefined;
    if (!isResized && this.#edges && String(edges) !== String(this.#edges) && !prefersStillness())
      this.#morph = new Morph(canvas, this.#edges);
    this.#edges = edges;
    // Setting the size also clears the canvas.
    canvas.width = Math.round(width * devicePixelRatio);
    canvas.height = Math.round(height * devicePixelRatio);
    if (!diagram || !framing || !edges) return;
    diagram.paint(context, canvas.width, view);
    this.onpaint?.(diagram, view, framing);
    if (!this.#morph) return;
    this.#morph.apply(context, edges);
    this.update({});
  }

  #settledView(width: number): View & Activity {
    const { layout, plain, conceal } = this.#view;
    const isWorthIt = width < SMALL.width && (this.#framing?.zoom ?? 1) >= SMALL.zoom;
    const isClose = !plain && !conceal && (layout === "auto" ? isWorthIt : layout === "close-up");
    return { ...this.#view, layout: isClose ? "close-up" : "grid" };
  }

  /** What lies under a pointer. */
  hit({ clientX, clientY }: Pick<MouseEvent, "clientX" | "clientY">): Hit | undefined {
    const { left, top, width } = this.canvas.getBoundingClientRect();
    const reach = this.#isTouch ? FINGER_REACH / width : 0;
    return this.#diagram?.hit(
      (clientX - left) / width,
      (clientY - top) / width,
      this.#settledView(width),
      reach,
    );
  }

  #pointAt(hit: Hit | undefined, { clientY }: MouseEvent): void {
    const { link, candidate } = hit ?? {};
    if (typeof link === "number") this.point({ link });
    else this.point(candidate ? { candidate } : undefined);
    if (this.#tip.hidden) return;
    // A long tip reaches over the last rows, so it moves aside for a link there.
    this.#tip.classList.remove("lens-above");
    this.#tip.classList.toggle("lens-above", clientY + FINGER_REACH > this.#tip.getBoundingClientRect().top);
  }

  /** Zooming, or moving to another screen, changes the ratio without changing the canvas's size. */
  #watchPixelRatio(): void {
    const board = new WeakRef(this);
    const repaint = (): void => {
      const alive = board.deref();
      if (!alive) return;
      alive.paint();
      alive.#watchPixelRatio();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", repaint, { once: true });
  }
}
