// What an element shows: one slide, or one for each step of a path or page of a story.

import type { Language } from "../language/current.js";
import type { Position, Step } from "../types.js";
import type { DiagramClass } from "../ui/diagram.js";

/** The words of a story's page. */
export interface Telling {
  title: string;
  text: string;
  /** A heading for the position, if there is no step. */
  stage: string;
  /** What happened to the grid since the page before, in brief and in full. */
  meanwhile?: string;
  detail?: string;
}

export interface Slide {
  position: Position;
  step?: Step;
  /** The fields of a link that opens the step, or the story's page, in the solver. */
  link?: () => Record<string, string>;
  /** The step waits until the reader asks for it. */
  isQuestion?: boolean;
  telling?: Telling;
  /** What to say where there is no step, or about a chain that fails. */
  remark?: { title: string; text: string };
}

export interface Content {
  language: Language;
  Diagram: DiagramClass;
  length: number;
  slide(index: number): Slide;
  /** Where there is this, only diagrams that are made after it can draw a strip. */
  addStrips?: () => Promise<void>;
}
