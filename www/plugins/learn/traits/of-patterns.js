// What a lesson may claim of a pattern with guardians, or of a count against covers.

import { cellOf, digitsIn, isCell } from "../../../src/learn/marks.js";
import { digitsAmong, digitsOf, housesOf, marksWith, setsOf } from "./reading.js";

/** @import { Step, TechniqueId } from "sudoku-lens" */
/** @import { Test } from "./of-steps.js" */

/** @type {(step: Step) => string[]} */
const deadlyOf = (step) => setsOf(step, "deadly").flat();

/** @type {(size: number) => Test} */
const sized = (size) => (step) => deadlyOf(step).length === size;

/** The pattern's boxes each hold this many of its cells. @type {(count: number) => Test} */
const perBox = (count) => (step) => {
  const boxes = deadlyOf(step).flatMap((cell) => housesOf(cell).filter((house) => house[0] === "b"));
  return boxes.every((box) => boxes.filter((other) => other === box).length === count);
};

/** Every cell of the pattern still holds all its digits. @type {Test} */
function whole(step, position) {
  const digits = digitsOf(marksWith(step, "deadly"));
  return deadlyOf(step).every((cell) => digits.every((digit) => digitsIn(position, cell).includes(digit)));
}

/** @type {(count: number) => Test} */
const guardedBy = (count) => (step) => marksWith(step, "extra").length === count;

/** @type {(step: Step) => string[]} */
const baseOf = (step) => setsOf(step, "base")[0] ?? [];

/** How many digits the base needs in houses. @type {(count: number) => Test} */
const onDigits = (count) => (step) =>
  digitsOf(baseOf(step).filter((member) => !isCell(member))).length === count;

/** As many lines as digits, each needing them all. @type {(size: number) => Test} */
const square = (size) => (step, position) =>
  onDigits(size)(step, position) &&
  new Set(baseOf(step).map((member) => member.slice(1))).size === size &&
  baseOf(step).length === size * size;

/** No cell of the pattern loses anything. @type {Test} */
const outside = (step) =>
  !step.eliminations.some((mark) => marksWith(step, "deadly").map(cellOf).includes(cellOf(mark)));

/** @type {(count: number) => Test} */
const hiding = (count) => (step) => setsOf(step, "ahs").flat().length === count;

/** Whether each elimination is in a cell that is a cover. @type {(step: Step) => boolean[]} */
const inCoverCells = (step) =>
  step.eliminations.map((mark) => setsOf(step, "cover").flat().includes(cellOf(mark)));

/** A cover cell loses something, and so does another cell. @type {Test} */
const bothRules = (step) => new Set(inCoverCells(step)).size === 2;

/** @type {Test} */
const onlyCoverCells = (step) => inCoverCells(step).every(Boolean);

/** @type {Test} */
const sixteenCells = (step) => baseOf(step).length === 16;

/** How many digits each cover house counts. @param {Step} step */
function linkSizes(step) {
  const houses = setsOf(step, "cover")
    .flat()
    .map((member) => member.slice(1));
  return [...new Set(houses)].map((house) => houses.filter((other) => other === house).length);
}

/** @type {Test} */
const twoEach = (step) => linkSizes(step).join("") === "22222222";

/** Four houses count three digits, and four count one. @type {Test} */
const uneven = (step) => linkSizes(step).sort().join("") === "11113333";

/** @type {Test} */
const threeInBase = (step, position) => digitsAmong(position, baseOf(step)).length === 3;

/** Only the targets lose anything, and only digits that the base lacks. @type {Test} */
const firstRuleOnly = (step, position) =>
  onlyCoverCells(step, position) &&
  !digitsOf(step.eliminations).some((digit) => digitsAmong(position, baseOf(step)).includes(digit));

/** Each base digit is still needed by this many cross-lines. @type {(count: number) => Test} */
const neededBy = (count) => (step) =>
  setsOf(step, "base").every((set) => !set.every((member) => /^\d[rc]/.test(member)) || set.length === count);

/** The proof counts the base's digits in a target's box. @type {Test} */
const mirror = (step) =>
  setsOf(step, "base")
    .flat()
    .some((member) => member[1] === "b");

/** @type {Partial<Record<TechniqueId, Record<string, Test>>>} */
export const PATTERN_TRAITS = {
  "unique-loop": { "six-cells": sized(6), whole },
  "extended-rectangle": { "boxed-triples": perBox(3), "boxed-pairs": perBox(2), "six-cells": sized(6) },
  "almost-locked-candidates": { pair: onDigits(2), triple: onDigits(3), "both-rules": bothRules },
  fireworks: { "both-rules": bothRules, "box-only": (step) => !inCoverCells(step).some(Boolean) },
  "broken-wing": {
    "one-guardian": guardedBy(1),
    "two-guardians": guardedBy(2),
    "five-cells": sized(5),
    outside,
  },
  "bivalue-oddagon": { "five-cells": sized(5), whole },
  tridagon: { whole },
  "ahs-aic": { pair: hiding(2), triple: hiding(3), short: ({ graph }) => graph.links.length <= 5 },
  "guardian-chain": {
    "two-guardians": ({ graph }) => graph.nodes.filter(({ role }) => role === "case").length === 2,
    outside,
  },
  "sk-loop": { "two-each": twoEach, uneven },
  exocet: {
    "three-digits": threeInBase,
    "three-lines": neededBy(3),
    "two-lines": neededBy(2),
    "first-rule-only": firstRuleOnly,
    mirror,
  },
  msls: { "sixteen-cells": sixteenCells, "fewer-cells": (step) => baseOf(step).length < 16 },
  "multi-fish": { "three-by-three": square(3), "four-by-four": square(4) },
};
