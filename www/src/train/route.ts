// The techniques that pay most, in the order that reaches the five core ones soonest. The rest are side trips.

import type { TechniqueId } from "sudoku-lens";
import { say } from "../words.ts";

export type StageId = "singles" | "pairs" | "fish" | "one-digit" | "wings" | "chains" | "sets" | "beyond";

export interface Stage {
  /** It is stored, so it never changes. */
  id: StageId;
  techniques: TechniqueId[];
  /** What its whole puzzle needs, and what the placement check asks for. No earlier stage has a harder one. */
  goal: TechniqueId;
}

export const STAGES: Stage[] = [
  { id: "singles", techniques: ["full-house", "hidden-single", "naked-single"], goal: "naked-single" },
  { id: "pairs", techniques: ["pointing", "claiming", "naked-pair", "hidden-pair"], goal: "naked-pair" },
  { id: "fish", techniques: ["naked-triple", "x-wing", "swordfish"], goal: "x-wing" },
  { id: "one-digit", techniques: ["skyscraper", "two-string-kite", "empty-rectangle"], goal: "skyscraper" },
  { id: "wings", techniques: ["xy-wing", "xyz-wing", "w-wing"], goal: "xy-wing" },
  { id: "chains", techniques: ["xy-chain", "wxyz-wing"], goal: "xy-chain" },
  { id: "sets", techniques: ["aligned-pair-exclusion", "als-xz"], goal: "als-xz" },
  {
    id: "beyond",
    techniques: ["unique-rectangle", "hidden-rectangle", "simple-coloring", "3d-medusa", "aic"],
    goal: "aic",
  },
];

export const ROUTE: TechniqueId[] = STAGES.flatMap(({ techniques }) => techniques);

/** All that has been taught by the end of a stage. */
export function taughtBy(stage: Stage): TechniqueId[] {
  return STAGES.slice(0, STAGES.indexOf(stage) + 1).flatMap(({ techniques }) => techniques);
}

export function titleOf(stage: Stage): string {
  return say("stage-title", { number: STAGES.indexOf(stage) + 1, stage: stage.id });
}
