// A picture that stands alone: a diagram with its title, its words and a credit line.

import type { Theme } from "sudoku-lens";
import { h } from "sudoku-lens/ui";
import { imageOf } from "../export.js";
import type { Wording } from "./subjects.js";

export const SHAPES = { square: [1200, 1200], tall: [1200, 1600], wide: [1600, 900] } as const;

export type Shape = keyof typeof SHAPES;

/** The diagram's own paper and ink. */
const COLORS = {
  light: { paper: "#ffffff", ink: "#1a202c", quiet: "#5e636b", danger: "#c0162d" },
  dark: { paper: "#171c26", ink: "#e9edf4", quiet: "#aaaeb6", danger: "#ff8b97" },
};
const [MARGIN, GAP, LEADING] = [56, 20, 1.3];
/** In pixels. A strip takes whichever lets it be the largest. */
const STRIP_WIDTHS = [300, 380, 480, 620, 800];

export interface Frame {
  wording: Wording;
  /** `width` is for a strip to wrap to. */
  svg(width: number): string;
}

export interface Look {
  shape: Shape;
  theme: Theme;
  credit: string;
  wraps: boolean;
}

interface Line {
  text: string;
  font: string;
  color: string;
  height: number;
}

interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

const heightOf = (lines: Line[]): number => lines.reduce((sum, { height }) => sum + height, 0);

function wrapped(text: string, width: number, ruler: CanvasRenderingContext2D): string[] {
  const fits = (line: string): boolean => ruler.measureText(line.trimEnd()).width <= width;
  // Ideographs break anywhere, and so does a word that is wider than the line.
  const words = text.match(/\p{sc=Han}\p{P}*|[^\s\p{sc=Han}]+ *|\n| +/gu) ?? [];
  const lines = [""];
  for (const piece of words.flatMap((word) => (fits(word) ? [word] : [...word]))) {
    if (piece === "\n") lines.push("");
    else if (fits(lines.at(-1) + piece)) lines[lines.length - 1] += piece;
    else lines.push(piece);
  }
  return text ? lines : [];
}

class Card {
  readonly canvas: HTMLCanvasElement;
  readonly #context: CanvasRenderingContext2D;
  readonly #look: Look;
  readonly #inside: Box;
  readonly #column: Pick<Box, "x" | "width">;

  constructor(look: Look, scale: number) {
    const [width, height] = SHAPES[look.shape];
    this.#look = look;
    this.canvas = h("canvas", { width: width * scale, height: height * scale });
    this.#context = this.canvas.getContext("2d") as CanvasRenderingContext2D;
    this.#context.scale(scale, scale);
    this.#inside = { x: MARGIN, y: MARGIN - 12, width: width - 2 * MARGIN, height: height - 2 * MARGIN + 24 };
    const beside = look.shape === "wide" ? height - MARGIN + 2 * GAP : MARGIN;
    this.#column = { x: beside, width: width - beside - MARGIN };
  }

  #lines(text: string | undefined, size: number, weight: number, color: string): Line[] {
    const font = `${weight} ${size}px Inter, system-ui, sans-serif`;
    this.#context.font = font;
    return wrapped(text ?? "", this.#column.width, this.#context).map((line) => ({
      text: line,
      font,
      color,
      height: size * LEADING,
    }));
  }

  #blocks(
    { title, conclusion, reason, isUnproven }: Wording,
    scale: number,
  ): Record<"head" | "body" | "foot", Line[]> {
    const { ink, quiet, danger } = COLORS[this.#look.theme];
    const gap: Line[] = conclusion && reason ? [{ text: "", font: "", color: ink, height: GAP / 2 }] : [];
    return {
      head: this.#lines(title, 58 * scale, 700, isUnproven ? danger : ink),
      body: [
        ...this.#lines(conclusion, 40 * scale, 650, ink),
        ...gap,
        ...this.#lines(reason, 34 * scale, 400, ink),
      ],
      foot: this.#lines(this.#look.credit, 24 * scale, 400, quiet),
    };
  }

  /** One size of type and one place for the picture, which suit every one of the wordings. */
  plan(wordings: Wording[]): { scale: number; picture: Box } {
    const inside = this.#inside;
    const tallest = (scale: number, block: "head" | "body" | "foot"): number =>
      Math.max(...wordings.map((wording) => heightOf(this.#blocks(wording, scale)[block])));
    const needed = (scale: number): number =>
      tallest(scale, "head") + tallest(scale, "body") + tallest(scale, "foot") + 3 * GAP;
    const room = this.#look.shape === "wide" ? inside.height : inside.height * 0.36;
    let scale = 1;
    while (scale > 0.1 && needed(scale) > room) scale -= 0.05;
    if (this.#look.shape === "wide")
      return { scale, picture: { ...inside, x: GAP, width: this.#column.x - 3 * GAP } };
    const y = inside.y + tallest(scale, "head") + GAP;
    return { scale, picture: { ...inside, y, height: inside.height - needed(scale) } };
  }

  #write(lines: Line[], top: number): void {
    let y = top;
    this.#context.textBaseline = "middle";
    for (const { text, font, color, height } of lines) {
      Object.assign(this.#context, { font, fillStyle: color });
      this.#context.fillText(text, this.#column.x, y + height / 2);
      y += height;
    }
  }

  /** `picture` is the room that the image has, and `place` where it goes. */
  paint(wording: Wording, scale: number, picture: Box, image: HTMLImageElement, place: Box): void {
    const [{ head, body, foot }, inside] = [this.#blocks(wording, scale), this.#inside];
    this.#context.fillStyle = COLORS[this.#look.theme].paper;
    this.#context.fillRect(0, 0, ...(SHAPES[this.#look.shape] as readonly [number, number]));
    this.#context.drawImage(image, place.x, place.y, place.width, place.height);
    this.#write(head, inside.y);
    this.#write(
      body,
      GAP + (this.#look.shape === "wide" ? inside.y + heightOf(head) : picture.y + picture.height),
    );
    this.#write(foot, inside.y + inside.height - heightOf(foot));
  }
}

const zoomFor = (image: HTMLImageElement, room: Box): number =>
  Math.min(room.width / image.width, room.height / image.height);

async function bestWidth(frame: Frame, room: Box): Promise<number> {
  const zooms = await Promise.all(
    STRIP_WIDTHS.map(async (width) => zoomFor(await imageOf(frame.svg(width)), room)),
  );
  return STRIP_WIDTHS[zooms.indexOf(Math.max(...zooms))] ?? 0;
}

/** A card for each frame. Their pictures have one size and place, so that they can follow one another. */
export async function drawCards(
  frames: [Frame, ...Frame[]],
  look: Look,
  size = 1,
): Promise<HTMLCanvasElement[]> {
  const { scale, picture } = new Card(look, size).plan(frames.map(({ wording }) => wording));
  const width = look.wraps ? await bestWidth(frames[0], picture) : 0;
  const images = await Promise.all(frames.map((frame) => imageOf(frame.svg(width))));
  const zoom = Math.min(...images.map((image) => zoomFor(image, picture)));
  const top = picture.y + (picture.height - zoom * Math.max(...images.map(({ height }) => height))) / 2;
  return frames.map(({ wording }, index) => {
    const [card, image] = [new Card(look, size), images[index] as HTMLImageElement];
    const x = picture.x + (picture.width - zoom * image.width) / 2;
    card.paint(wording, scale, picture, image, {
      x,
      y: top,
      width: zoom * image.width,
      height: zoom * image.height,
    });
    return card.canvas;
  });
}
