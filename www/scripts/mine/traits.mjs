// Forms that the lessons show, and that a step's name does not tell apart.

import { premises } from "sudoku-lens";
import { marksBeside } from "../../src/learn/marks.js";

/** @import { Position, Step } from "sudoku-lens" */

/** @param {Position} position @param {Step} step @returns {string | undefined} */
export function traitOf(position, step) {
  const { technique, variant, graph, eliminations } = step;
  const marksIn = (/** @type {string[]} */ [mark = ""]) => marksBeside(position, mark);
  const weakEnds = graph.links
    .filter(({ kind }) => kind === "weak")
    .map(({ from, to }) => [from, to].map((node) => graph.nodes[node]?.candidates ?? []));
  const isInSet = (/** @type {string} */ mark) =>
    graph.sets.some(({ members }) => members.includes(mark.slice(1)));
  if (technique === "als-xz" && variant === "doubly-linked" && eliminations.some(isInSet))
    return "inside-a-set";
  if (
    technique === "wxyz-wing" &&
    variant !== "doubly-linked" &&
    weakEnds.flat().some((end) => end.length > 1)
  )
    return "several-ws";
  if (technique === "xy-chain" && !variant && weakEnds.some(([a = [], b = []]) => marksIn(a) === marksIn(b)))
    return "twin-cells";
  if (technique === "sue-de-coq" && premises(step).length === 4) return "four-cells";
  if (technique === "w-wing" && premises(step).some((member) => member[1] === "b")) return "box-bridge";
}
