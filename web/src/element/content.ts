// What an element shows: one slide, or one for each step of a path.

import type { Position, Step } from "../types.js";
import type { DiagramClass } from "../ui/diagram.js";

export interface Slide {
  position: Position;
  step?: Step;
  /** The step's stored form, for a link to the solver. */
  stored?: () => string;
  /** What to say where there is no step, or about a chain that fails. */
  remark?: { title: string; text: string };
}

export interface Content {
  Diagram: DiagramClass;
  length: number;
  slide(index: number): Slide;
}
