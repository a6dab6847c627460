import { h } from "./dom.js";

const DURATION_MS = 320;

/** A finished picture, and the edges of its columns and then its rows, as shares of its width. */
interface Still {
  image: HTMLCanvasElement;
  edges: number[];
}

function copyOf(canvas: HTMLCanvasElement): HTMLCanvasElement {
  const copy = h("canvas", { width: canvas.width, height: canvas.height });
  copy.getContext("2d")?.drawImage(canvas, 0, 0);
  return copy;
}

/** In pixels, from one side of the picture to the other, so that the margins move too. */
function bandsOf({ image, edges }: Still): [number[], number[]] {
  const along = (shares: number[], end: number): number[] => [
    0,
    ...shares.map((it) => it * image.width),
    end,
  ];
  return [along(edges.slice(0, 10), image.width), along(edges.slice(10), image.height)];
}

function spans(edges: number[]): [start: number, length: number][] {
  return edges.slice(1).map((end, index) => [edges[index] ?? 0, end - (edges[index] ?? 0)]);
}

/** The move from one framing of the board to another. Each cell glides to its place as the pictures fade. */
export class Morph {
  readonly #before: Still;
  readonly #started = performance.now();

  constructor(canvas: HTMLCanvasElement, edges: number[]) {
    this.#before = { image: copyOf(canvas), edges };
  }

  get isOver(): boolean {
    return performance.now() - this.#started >= DURATION_MS;
  }

  /** Repaints a canvas that holds the new picture with how far the move has come. */
  apply(context: CanvasRenderingContext2D, edges: number[]): void {
    const time = Math.min(1, (performance.now() - this.#started) / DURATION_MS);
    const share = time * time * (3 - 2 * time);
    const after = { image: copyOf(context.canvas), edges };
    const [from, to] = [bandsOf(this.#before), bandsOf(after)];
    const between = (axis: 0 | 1): number[] =>
      from[axis].map((start, index) => Math.round(start + ((to[axis][index] ?? 0) - start) * share));
    const places = [spans(between(0)), spans(between(1))] as const;
    const draw = (still: Still, opacity: number): void => {
      const [columns, rows] = bandsOf(still);
      context.globalAlpha = opacity;
      spans(columns).forEach(([x, width], column) => {
        spans(rows).forEach(([y, height], row) => {
          const [[left = 0, across = 0] = [], [top = 0, down = 0] = []] = [places[0][column], places[1][row]];
          if (width && height) context.drawImage(still.image, x, y, width, height, left, top, across, down);
        });
      });
    };
    // A line that is folded away in one picture is there only in the other.
    draw(after, 1);
    draw(this.#before, 1);
    draw(after, share);
    context.globalAlpha = 1;
  }
}
