// What an element shows: one slide, or one for each step of a path or page of a story.

import type { Language } from "../language/current.js";
import type { Candidate, Position, Step } from "../types.js";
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

/** A claim is right by the answer at that place, true without being shown by any, or false. */
export type Verdict = number | "unproven" | "false";

export interface Slide {
  position: Position;
  step?: Step;
  /** The fields of a link that opens the step, or the story's page, in the solver. */
  link?: () => Record<string, string>;
  /** The step waits until the reader asks for it. */
  isQuestion?: boolean;
  telling?: Telling;
  /** Only a stored step can be asked as an exercise. */
  judge?: (mark: Candidate, isPlaced: boolean) => Verdict;
  /** The cells that make a chain fail. */
  faulty?: string[];
  /** What to say where there is no step, or about a chain that fails. */
  remark?: { title: string; text: string };
}

/** Reads what an element shows from its attributes. */
export type Loader = (element: Element, language: Language) => Promise<Content>;

export interface Content {
  language: Language;
  Diagram: DiagramClass;
  length: number;
  /** `answer` picks one of the steps that a question accepts. The author's is the first. */
  slide(index: number, answer?: number): Slide;
  /** Where there is this, only diagrams that are made after it can draw a strip. */
  addStrips?: () => Promise<void>;
}
