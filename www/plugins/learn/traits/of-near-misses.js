// What a lesson may claim of the change that spoils an example.

import { cellOf, isCell } from "../../../src/learn/marks.js";
import { digitsAmong, digitsOf, endsOf, sees, setsOf } from "./reading.js";

/** @import { Candidate, Position, Step, TechniqueId } from "sudoku-lens" */
/** @typedef {{ member?: string, gained: Candidate[] }} Damage */
/** @typedef {(damage: Damage, step: Step, position: Position) => boolean} Test */

/** @type {(damage: Damage, step: Step) => string[][]} */
const spoiltSets = ({ member = "" }, step) => setsOf(step, "als").filter((set) => set.includes(member));

/** A set gains a second digit to spare. @type {Test} */
const newDigit = (damage, step, position) =>
  spoiltSets(damage, step).some((set) =>
    digitsOf(damage.gained).some((digit) => !digitsAmong(position, set).includes(digit)),
  );

/** A set gains only a place for a digit that it has. @type {Test} */
function knownDigit({ member = "", gained }, { graph }, position) {
  const sets = graph.sets.filter(({ role, members }) => role !== "cover" && members.includes(member));
  const isKnownTo = (/** @type {string[]} */ cells) =>
    digitsOf(gained).every((digit) => digitsAmong(position, cells).includes(digit));
  return sets.length > 0 && sets.every(({ role, members }) => role !== "base" && isKnownTo(members));
}

/** The digit gained is not one that the step removes. @type {Test} */
const notZ = ({ gained }, { eliminations }) =>
  !digitsOf(gained).some((digit) => digitsOf(eliminations).includes(digit));

/** The new place sees neither end of the chain. @type {Test} */
function outOfSight({ gained }, step) {
  const ends = endsOf(step).flat().map(cellOf);
  return gained.map(cellOf).every((place) => ends.every((end) => place !== end && !sees(place, end)));
}

/** The cell or house that the argument branches on gains a case. @type {Test} */
const newCase = ({ member = "" }, step) => setsOf(step, "base").flat().includes(member);

/** A base digit gains a place in a cross-line. @type {Test} */
const inACrossLine = ({ member = "" }) => /^\d[rc]/.test(member);

/** A cell gains a digit, or a house a place. @type {Record<string, Test>} */
export const ANY_NEAR_MISS = {
  cell: ({ member = "" }) => isCell(member),
  house: ({ member = "" }) => !isCell(member),
};

const SETS = { "new-digit": newDigit, "known-digit": knownDigit };

/** @type {Partial<Record<TechniqueId, Record<string, Test>>>} */
export const NEAR_MISS_TRAITS = {
  "w-wing": { "out-of-sight": outOfSight },
  "wxyz-wing": SETS,
  "vwxyz-wing": SETS,
  "uvwxyz-wing": SETS,
  "bent-naked-subset": { "not-z": notZ },
  "als-xy-wing": SETS,
  "als-chain": SETS,
  "als-aic": { ...SETS, "not-z": notZ },
  "death-blossom": SETS,
  "subset-exclusion": SETS,
  "ahs-aic": { "in-the-set": ({ member = "" }, step) => setsOf(step, "ahs").flat().includes(member) },
  "guardian-chain": {
    "new-guardian": ({ member = "" }, step) => setsOf(step, "deadly").flat().includes(member),
  },
  "kraken-fish": { "new-fin": newCase },
  exocet: { "in-a-cross-line": inACrossLine },
  "forcing-chain": { "new-case": newCase },
  "forcing-net": { "mid-way": (...miss) => !newCase(...miss) },
};
