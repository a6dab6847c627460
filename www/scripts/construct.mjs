// Builds puzzles around the patterns that random ones seldom hold: `npm run construct`.
// The miner reads what it writes. See docs/lessons.md.

import { writeFileSync } from "node:fs";
import { find_steps, generate, init, solutions } from "sudoku-lens";
import { fireworks, msls, multiFish, skLoop } from "./construct/counts.mjs";
import { dig, isFeasible } from "./construct/dig.mjs";
import { doubleExocet, exocet } from "./construct/exocets.mjs";
import { oddagon, tridagon } from "./construct/impossible.mjs";
import { Random } from "./construct/random.mjs";
import { afterBasics } from "./mine/basics.mjs";

/** @import { TechniqueId } from "sudoku-lens" */
/** @import { Plan } from "./construct/dig.mjs" */
/** @typedef {(solution: string, random: Random) => Plan | undefined} Planner */

/** The technique that must apply after the basics, how to plan for it, and how many puzzles to make.
 * @type {[TechniqueId, Planner, number][]} */
const ORDERS = [
  ["fireworks", fireworks, 16],
  ["bivalue-oddagon", oddagon(5, "one-cell"), 4],
  ["bivalue-oddagon", oddagon(5, "one-digit"), 8],
  ["bivalue-oddagon", oddagon(7, "one-digit"), 3],
  ["bivalue-oddagon", oddagon(5, "scattered"), 12],
  ["tridagon", tridagon("one-cell"), 12],
  ["tridagon", tridagon("one-digit"), 4],
  ["guardian-chain", tridagon("scattered"), 8],
  ["sk-loop", skLoop, 30],
  ["exocet", exocet(3), 12],
  ["exocet", exocet(4), 3],
  ["exocet", doubleExocet, 3],
  ["msls", msls, 12],
  ["multi-fish", multiFish(3), 6],
  ["multi-fish", multiFish(4), 8],
];
const TRIES_PER_GRID = 500;
const MOST_GRIDS = 5000;

/** @param {Planner} planner @param {number} seed */
function puzzleFrom(planner, seed) {
  const { solution = "" } = solutions(generate({ seed }).puzzle.text);
  const random = new Random(seed);
  for (let tries = 0; tries < TRIES_PER_GRID; tries++) {
    const plan = planner(solution, random);
    if (plan && isFeasible(plan)) return dig(plan, random);
  }
}

/** @param {TechniqueId} id @param {Planner} planner @param {number} count @returns {string[]} */
function puzzlesFor(id, planner, count) {
  const puzzles = [];
  for (let seed = 1; puzzles.length < count; seed++) {
    if (seed > MOST_GRIDS)
      throw new Error(`Only ${puzzles.length} of ${count} puzzles were found for ${id}.`);
    const puzzle = puzzleFrom(planner, seed);
    if (puzzle && find_steps(afterBasics(puzzle).text, { techniques: [id], limit: 1 }).length)
      puzzles.push(puzzle);
  }
  return puzzles;
}

await init();
/** @type {Partial<Record<TechniqueId, string[]>>} */
const constructed = {};
for (const [id, planner, count] of ORDERS) {
  constructed[id] = [...(constructed[id] ?? []), ...puzzlesFor(id, planner, count)];
  console.log(`Built ${count} puzzles for ${id}.`);
}
writeFileSync(
  new URL("../learn/constructed.json", import.meta.url),
  `${JSON.stringify(constructed, null, 2)}\n`,
);
