// The questions that traits ask of a step. This folder is JavaScript because the miner shares it.

import { members } from "sudoku-lens";
import { cellOf, digitsIn, isCell } from "../../../src/learn/marks.js";

/** @import { Candidate, GraphSet, LinkKind, NodeRole, Position, Step } from "sudoku-lens" */

/** Such as ["r3", "c4", "b2"]. @type {(cell: string) => string[]} */
export const housesOf = (cell) => members(`1${cell}`).flatMap((name) => (isCell(name) ? [] : name.slice(1)));

/** @type {(one: string, other: string) => boolean} */
export const sees = (one, other) =>
  one !== other && housesOf(one).some((house) => housesOf(other).includes(house));

/** The houses that hold all these cells. @type {(cells: string[]) => string[]} */
export const sharedHouses = ([first = "", ...others]) =>
  housesOf(first).filter((house) => others.every((cell) => housesOf(cell).includes(house)));

/** @type {(step: Step, role: GraphSet["role"]) => string[][]} */
export const setsOf = ({ graph }, role) =>
  graph.sets.filter((set) => set.role === role).map((set) => set.members);

/** @type {(step: Step, node: number) => Candidate[]} */
const marksAt = ({ graph }, node) => graph.nodes[node]?.candidates ?? [];

/** @type {(step: Step, role: NodeRole) => Candidate[]} */
export const marksWith = ({ graph }, role) =>
  graph.nodes.flatMap((node) => (node.role === role ? node.candidates : []));

/** The two ends of each link of one kind. @type {(step: Step, kind: LinkKind) => [Candidate[], Candidate[]][]} */
export const linksOf = (step, kind) =>
  step.graph.links
    .filter((link) => link.kind === kind)
    .map(({ from, to }) => [marksAt(step, from), marksAt(step, to)]);

/** A chain's start and its end. @param {Step} step @returns {[Candidate[], Candidate[]]} */
export function endsOf(step) {
  const strong = linksOf(step, "strong");
  return [strong[0]?.[0] ?? [], strong.at(-1)?.[1] ?? []];
}

/** The strong links in order, with V for one inside a cell and L for any other. @param {Step} step */
export function lettersOf(step) {
  const isInOneCell = (/** @type {Candidate[][]} */ ends) => new Set(ends.flat().map(cellOf)).size === 1;
  return linksOf(step, "strong")
    .map((ends) => (isInOneCell(ends) ? "V" : "L"))
    .join("");
}

/** @type {(marks: Candidate[]) => string[]} */
export const digitsOf = (marks) => [...new Set(marks.map((mark) => mark.charAt(0)))];

/** The digits on which a chain's weak links run. @type {(step: Step) => string[]} */
export const linkDigits = (step) => digitsOf(linksOf(step, "weak").flat(2));

/** All the digits that some cells hold. @type {(position: Position, cells: string[]) => string[]} */
export const digitsAmong = (position, cells) => [
  ...new Set(cells.flatMap((cell) => [...digitsIn(position, cell)])),
];

/** Whether a set removes the target by a digit that is locked in it.
 * @param {Position} position @param {Step} step @param {string[]} set @param {Candidate} target */
export function locksOut(position, step, set, target) {
  const digit = target.charAt(0);
  const places = set.filter((cell) => digitsIn(position, cell).includes(digit));
  const seesAll = places.length > 0 && places.every((place) => sees(place, cellOf(target)));
  return seesAll && !linkDigits(step).includes(digit);
}
