// Forms that the lessons show, and that a step's name does not tell apart.

/** @import { Position, Step } from "sudoku-lens" */

/** @param {Position} position @param {Step} step @returns {string | undefined} */
export function traitOf({ candidates }, { technique, variant, graph, eliminations }) {
  const marksIn = (/** @type {string} */ [, , row, , column]) => candidates[(row - 1) * 9 + (column - 1)];
  const weakEnds = graph.links
    .filter(({ kind }) => kind === "weak")
    .map(({ from, to }) => [graph.nodes[from].candidates, graph.nodes[to].candidates]);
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
  if (technique === "xy-chain" && !variant && weakEnds.some(([[a], [b]]) => marksIn(a) === marksIn(b)))
    return "twin-cells";
  if (
    technique === "sue-de-coq" &&
    graph.sets.flatMap(({ role, members }) => (role === "cover" ? [] : members)).length === 4
  )
    return "four-cells";
  if (technique === "w-wing" && graph.links.some(({ because }) => because?.member?.[1] === "b"))
    return "box-bridge";
}
