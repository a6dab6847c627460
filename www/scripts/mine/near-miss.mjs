// A near miss is an example with one small change, after which its technique proves none of its conclusions.

import { edit, find_steps, members, premises } from "sudoku-lens";
import { cellName } from "../../src/cell-names.js";
import { conclusionsOf, marksOf } from "../../src/learn/marks.js";

/** @import { Position, Step } from "sudoku-lens" */
/** @typedef {{ toggle: string } | { clear: string }} Change */
/** @typedef {{ change: Change, member?: string, gained: string[] }} Spoiler */

/** @param {Position} before @param {Position} after @returns {string[]} */
function gainedMarks(before, after) {
  const known = marksOf(before);
  return marksOf(after).filter((mark) => !known.includes(mark));
}

/** Changes that leave a legal position, the smallest first. @param {Position} position @returns {Change[]} */
function changesTo(position) {
  const placed = [...position.digits].flatMap((digit, index) =>
    digit !== "." && position.givens[index] === "." ? [{ clear: cellName(index) }] : [],
  );
  return [
    ...gainedMarks(position, edit(position.text, "recompute")).map((toggle) => ({ toggle })),
    ...placed,
  ];
}

/** @param {Position} position @param {Step} step @returns {Generator<Spoiler>} */
export function* spoilersOf(position, step) {
  const counted = premises(step);
  const conclusions = conclusionsOf(step);
  for (const change of changesTo(position)) {
    const spoilt = edit(position.text, change);
    const marks = gainedMarks(position, spoilt);
    const member = marks.flatMap(members).find((name) => counted.includes(name));
    // A Full House is spoilt by a second empty cell, whatever that cell could hold.
    if (!member && step.technique !== "full-house") continue;
    const left = find_steps(spoilt.text, { techniques: [step.technique] }).flatMap(conclusionsOf);
    if (!left.some((conclusion) => conclusions.includes(conclusion)))
      yield { change, member, gained: marks.filter((mark) => members(mark).includes(member ?? "")) };
  }
}
