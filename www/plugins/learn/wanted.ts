// What a figure's line asks of the bank, and the choice of something that truly has it.

import { decode, type TechniqueId } from "sudoku-lens";
import type { Entry, NearMiss } from "./bank.ts";
import { traitsOf, traitsOfNearMiss } from "./traits/index.js";

export interface Wanted {
  id: TechniqueId;
  /** A step's `nameId`, or "" for any. */
  nameId: string;
  traits: string[];
}

/** Reads `[from <id>] [name id] [with <trait>...]`. `page` is the technique unless another is named. */
export function readWanted(argument: string, page: string): Wanted {
  const [, id = page, rest = ""] = /^(?:from (\S+) *)?(.*)$/.exec(argument) ?? [];
  const [nameId = "", traits] = rest.split(/(?:^| )with /);
  return { id: id as TechniqueId, nameId, traits: traits?.split(" ") ?? [] };
}

/** Such as `"m-wing" with vll`. */
export function describeWanted({ id, nameId, traits }: Wanted): string {
  return `"${nameId || id}"${traits.length ? ` with ${traits.join(" ")}` : ""}`;
}

function isMet(wanted: Wanted, nameId: string, traits: string[]): boolean {
  return (
    (!wanted.nameId || wanted.nameId === nameId) && wanted.traits.every((trait) => traits.includes(trait))
  );
}

export function exampleFits(wanted: Wanted, { nameId, stored }: Entry): boolean {
  const { position, step } = decode(stored);
  return isMet(wanted, nameId, traitsOf(position, step));
}

export function nearMissFits(wanted: Wanted, miss: NearMiss): boolean {
  const { position, step } = decode(miss.example.stored);
  return isMet(wanted, step.nameId, traitsOfNearMiss(position, step, miss));
}
