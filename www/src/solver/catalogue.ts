// Facts about techniques and steps, and the page's words for them.

import {
  type Candidate,
  type Family,
  type Outlook,
  type Step,
  type TechniqueId,
  type TechniqueInfo,
  techniques,
} from "sudoku-lens";

const BASICS: Family[] = ["Singles", "Intersections", "Subsets"];

let known: Map<TechniqueId, TechniqueInfo> | undefined;

export function infoOf(id: TechniqueId): TechniqueInfo {
  known ??= new Map(techniques().map((technique) => [technique.id, technique]));
  return known.get(id) as TechniqueInfo;
}

export function isSingle(step: Step): boolean {
  return infoOf(step.technique).family === "Singles";
}

export function isBasic(step: Step): boolean {
  return BASICS.includes(infoOf(step.technique).family);
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function markInWords(mark: Candidate): string {
  return `the ${mark[0]} in ${mark.slice(1)}`;
}

/** What a step buys, if anything. */
export function gainInWords(outlook: Outlook | undefined): string | undefined {
  if (outlook?.finishes) return `finishes with ${outlook.finishes}`;
  return outlook?.placed ? `fills ${counted(outlook.placed, "cell")}` : undefined;
}

/** Greater for a step that buys more. */
export function gainOf({ outlook }: Step): number {
  return (outlook?.placed ?? 0) + Number(outlook?.finishes === "singles");
}
