// What a figure's line asks of the bank, and the choice of something that truly has it.

import { decode, type TechniqueId } from "sudoku-lens";
import type { Entry, NearMiss } from "./bank.ts";
import { traitsOf, traitsOfNearMiss } from "./traits/index.js";

export interface Wanted {
  id: TechniqueId;
  /** A step's name, or "" for any. */
  name: string;
  traits: string[];
}

/** Reads `[from <id>] [name] [with <trait>...]`. `page` is the technique unless another is named. */
export function readWanted(argument: string, page: string): Wanted {
  const [, id = page, rest = ""] = /^(?:from (\S+) *)?(.*)$/.exec(argument) ?? [];
  const [name = "", traits] = rest.split(/(?:^| )with /);
  return { id: id as TechniqueId, name, traits: traits?.split(" ") ?? [] };
}

/** Such as `"M-Wing" with vll`. */
export function describeWanted({ id, name, traits }: Wanted): string {
  return `"${name || id}"${traits.length ? ` with ${traits.join(" ")}` : ""}`;
}

function isMet(wanted: Wanted, name: string, traits: string[]): boolean {
  return (!wanted.name || wanted.name === name) && wanted.traits.every((trait) => traits.includes(trait));
}

export function exampleFits(wanted: Wanted, { name, stored }: Entry): boolean {
  const { position, step } = decode(stored);
  return isMet(wanted, name, traitsOf(position, step));
}

export function nearMissFits(wanted: Wanted, miss: NearMiss): boolean {
  const { position, step } = decode(miss.example.stored);
  return isMet(wanted, step.name, traitsOfNearMiss(position, step, miss));
}
