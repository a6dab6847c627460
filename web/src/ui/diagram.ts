import type { Activity, Hint, Hit, Position, Step, View } from "../types.js";

/** A laid-out picture in wasm memory. The viewer build and the solver build both provide it. */
export interface Diagram {
  paint(context: CanvasRenderingContext2D, width: number, view: View & Activity): number;
  /** `x`, `y` and a finger's `reach` for links are shares of the picture's width. */
  hit(x: number, y: number, view: View, reach?: number): Hit;
  linkReason(link: number): string | undefined;
  /** Only in the solver build. */
  hint?(): Hint | undefined;
  free(): void;
}

/** It throws if the step does not hold in the position. */
export type DiagramClass = new (position: Position, step: Step | undefined) => Diagram;
