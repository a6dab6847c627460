// What a lesson may claim of an example, beyond its name.

import { premises } from "sudoku-lens";
import { cellOf, digitsIn, isCell, marksBeside } from "../../../src/learn/marks.js";
import {
  digitsAmong,
  digitsOf,
  endsOf,
  housesOf,
  lettersOf,
  linkDigits,
  linksOf,
  locksOut,
  marksWith,
  sees,
  setsOf,
  sharedHouses,
} from "./reading.js";

/** @import { Position, Step, TechniqueId } from "sudoku-lens" */
/** @typedef {(step: Step, position: Position) => boolean} Test */

/** The cell has other pencil marks. @type {Test} */
const disguised = ({ placements }, position) =>
  placements.every((mark) => marksBeside(position, mark).length > 1);

/** Something goes from the box alone, and something from the line alone. @type {Test} */
function bothHouses(step) {
  const [crossing = []] = setsOf(step, "base");
  const houses = sharedHouses(crossing);
  const clearedBy = step.eliminations.map((mark) =>
    housesOf(cellOf(mark)).filter((house) => houses.includes(house)),
  );
  return new Set(clearedBy.filter((found) => found.length === 1).flat()).size === 2;
}

/** @type {(kind: "r" | "c") => Test} */
const basedIn = (kind) => (step) => premises(step).every((member) => member[1] === kind);

/** @type {Test} */
const oneFin = (step) => marksWith(step, "fin").length === 1;

/** @type {(step: Step) => string[]} */
const bridgeOf = (step) => linksOf(step, "strong")[1]?.flat() ?? [];

/** Neither end of the bridge is bivalue. @type {Test} */
const crowdedBridge = (step, position) =>
  bridgeOf(step).every((mark) => marksBeside(position, mark).length > 2);

/** The ends of the bridge share a box, and no line. @type {Test} */
const slantedBridge = (step) => sharedHouses(bridgeOf(step).map(cellOf)).every((house) => house[0] === "b");

/** @type {Test} */
const bothDigits = ({ eliminations }) => digitsOf(eliminations).length === 2;

/** The chain is told in this order. @type {(letters: string) => Test} */
const spelt = (letters) => (step) => lettersOf(step) === letters;

/** @type {Test} */
const sameEnds = (step) => digitsOf(endsOf(step).flat()).length === 1;

/** Each end cell loses the other end's digit. @type {Test} */
function bothEndsLose(step) {
  const [[start = ""], [end = ""]] = endsOf(step);
  return [start[0] + cellOf(end), end[0] + cellOf(start)].every((mark) => step.eliminations.includes(mark));
}

/** @type {Test} */
const groupedEnd = (step) => endsOf(step).some((end) => end.length > 1);

/** More than one weak link of a loop removes something. @type {Test} */
function severalLinks({ graph }) {
  const byLinks = graph.causes.filter(({ nodes }) => nodes.length === 2);
  return new Set(byLinks.map(({ nodes }) => nodes.join())).size > 1;
}

/** A cell where the loop changes digit loses another. @type {Test} */
function clearsACell(step) {
  const turns = linksOf(step, "weak").filter((ends) => digitsOf(ends.flat()).length === 2);
  const cells = turns.flat(2).map(cellOf);
  return step.eliminations.some((mark) => cells.includes(cellOf(mark)));
}

/** Two neighbours in the chain hold the same digits. @type {Test} */
const twinCells = (step, position) =>
  linksOf(step, "weak").some(
    ([[one = ""], [other = ""]]) => marksBeside(position, one) === marksBeside(position, other),
  );

/** @type {(step: Step) => string[][]} */
const smallestFirst = (step) => setsOf(step, "als").sort((one, other) => one.length - other.length);

/** @type {Test} */
const onePivot = (step) => linksOf(step, "weak").every((ends) => ends.flat().length === 2);

/** @type {Test} */
const severalPivots = (step, position) => !onePivot(step, position);

/** Some wing has more than two digits, and no cell has all four. @type {Test} */
function untidy(step, position) {
  const sizeOf = (/** @type {string} */ cell) => digitsIn(position, cell).length;
  const cells = setsOf(step, "als").flat();
  const holdersOfW = linksOf(step, "weak").flat(2).map(cellOf);
  const hasLargeWing = cells.some((cell) => sizeOf(cell) > 2 && !holdersOfW.includes(cell));
  return hasLargeWing && cells.every((cell) => sizeOf(cell) < 4);
}

/** The set lies in one house only, and the bivalue cell outside it. @type {Test} */
function looksIn(step) {
  const [[outsider = ""] = [], set = []] = smallestFirst(step);
  const houses = sharedHouses(set);
  return houses.length === 1 && !housesOf(outsider).some((house) => houses.includes(house));
}

/** No Z of one set sees a Z of the other. @type {Test} */
function zsApart(step) {
  const [starts, ends] = endsOf(step);
  return starts.every((start) => ends.every((end) => start !== end && !sees(cellOf(start), cellOf(end))));
}

/** A linking digit is removed, and so is a digit that is locked in a set. @type {Test} */
function bothRules(step, position) {
  const isLockedOut = (/** @type {string} */ mark) =>
    setsOf(step, "als").some((set) => locksOut(position, step, set, mark));
  const isLinking = (/** @type {string} */ mark) => linkDigits(step).includes(mark.charAt(0));
  return step.eliminations.some(isLockedOut) && step.eliminations.some(isLinking);
}

/** A set's cell loses a digit that is locked in the other set, and none loses one otherwise. @type {Test} */
function insideASet(step, position) {
  const [one = [], other = []] = setsOf(step, "als");
  const inside = step.eliminations.filter((mark) => [...one, ...other].includes(cellOf(mark)));
  const isLockedOut = (/** @type {string} */ mark) =>
    locksOut(position, step, one.includes(cellOf(mark)) ? other : one, mark);
  return inside.length > 0 && inside.every(isLockedOut) && !one.some((cell) => other.includes(cell));
}

/** Sets share a cell, and each has a cell of its own. @type {Test} */
function partlyShared(step) {
  const sets = setsOf(step, "als");
  const isOwn = (/** @type {string} */ cell) => sets.filter((set) => set.includes(cell)).length === 1;
  return !sets.flat().every(isOwn) && sets.every((set) => set.some(isOwn));
}

/** @type {Test} */
const mergedCells = (step) => setsOf(step, "als").some((set) => set.length > 1);

/** Every candidate of the stem has a petal. @type {Test} */
const allPetals = (step, position) =>
  digitsAmong(position, setsOf(step, "base").flat()).length === setsOf(step, "als").length;

/** @type {Test} */
const zInStem = (step, position) =>
  digitsAmong(position, setsOf(step, "base").flat()).includes(step.eliminations[0]?.charAt(0) ?? "");

/** One excluder strikes a pair both ways round. @type {Test} */
function bothOrders({ table }) {
  const struck = table?.rows.filter((row) => typeof row.struck === "object") ?? [];
  const pairs = struck.map(({ digits }) => digits.join());
  return struck.some(({ digits }) => pairs.includes(digits.toReversed().join()));
}

/** The largest excluder has two cells. @type {Test} */
const twoCellExcluder = (step) => Math.max(...setsOf(step, "excluder").map((set) => set.length)) === 2;

/** A listed cell has four candidates or more. @type {Test} */
const crowdedCell = ({ table }, position) =>
  table?.cells.some((cell) => digitsIn(position, cell).length > 3) ?? false;

/** The listed cells are no naked subset, and one of the excluders has three candidates. @type {Test} */
function needsThree(step, position) {
  const holdsThree = (/** @type {string[]} */ set) => digitsAmong(position, set).length === set.length + 2;
  return setsOf(step, "excluder").some(holdsThree) && unlocked(step, position);
}

/** The listed cells have more digits than cells. @type {Test} */
function unlocked({ table }, position) {
  const cells = table?.cells ?? [];
  return digitsAmong(position, cells).length > cells.length;
}

/** Two of the listed cells do not see each other. @type {Test} */
function unaligned({ table }) {
  const cells = table?.cells ?? [];
  return cells.some((one) => cells.some((other) => one !== other && !sees(one, other)));
}

/** @type {Test} */
function fourCells(step, position) {
  const cells = premises(step).filter(isCell);
  return cells.length === 4 && digitsAmong(position, cells).length === 4;
}

/** @type {Test} */
const moreCells = (step) => premises(step).length > 4;

const FISH = { "in-rows": basedIn("r"), "in-columns": basedIn("c") };
const LARGE_WING = { "one-pivot": onePivot, "looks-in": looksIn, "both-rules": bothRules };

/** @type {Partial<Record<TechniqueId, Record<string, Test>>>} */
export const STEP_TRAITS = {
  "hidden-single": { disguised },
  "naked-pair": { "both-houses": bothHouses },
  "naked-triple": { "both-houses": bothHouses },
  "x-wing": FISH,
  swordfish: FISH,
  jellyfish: FISH,
  "w-wing": { "crowded-bridge": crowdedBridge, "slanted-bridge": slantedBridge },
  "remote-pair": { "both-digits": bothDigits },
  "finned-swordfish": { "one-fin": oneFin },
  "wxyz-wing": { ...LARGE_WING, "several-pivots": severalPivots, untidy },
  "m-wing": { vll: spelt("VLL"), "several-links": severalLinks },
  "l-wing": { "clears-a-cell": clearsACell },
  "h-wing": { vll: spelt("VLL"), vvl: spelt("VVL") },
  "x-chain": { "several-links": severalLinks },
  "xy-chain": { "same-ends": sameEnds, "twin-cells": twinCells, "several-links": severalLinks },
  "aligned-pair-exclusion": {
    "both-orders": bothOrders,
    "two-cell-excluder": twoCellExcluder,
    "crowded-cell": crowdedCell,
  },
  "als-xz": {
    "zs-apart": zsApart,
    "partly-shared": partlyShared,
    "both-rules": bothRules,
    "inside-a-set": insideASet,
  },
  aic: { "both-ends-lose": bothEndsLose, "several-links": severalLinks },
  "grouped-aic": { "grouped-end": groupedEnd, "several-links": severalLinks },
  "vwxyz-wing": LARGE_WING,
  "uvwxyz-wing": LARGE_WING,
  "sue-de-coq": { "four-cells": fourCells, "more-cells": moreCells, "both-houses": bothHouses },
  "als-xy-wing": { "partly-shared": partlyShared, "both-rules": bothRules },
  "als-chain": { "partly-shared": partlyShared, "both-rules": bothRules, "merged-cells": mergedCells },
  "als-aic": { "both-rules": bothRules },
  "death-blossom": { "all-petals": allPetals, "z-in-stem": zInStem, "partly-shared": partlyShared },
  "aligned-triple-exclusion": { unlocked, "needs-three": needsThree },
  "subset-exclusion": { unaligned },
  "pattern-overlay": {
    places: ({ placements }) => placements.length > 0,
    "only-removes": ({ placements }) => !placements.length,
  },
};
