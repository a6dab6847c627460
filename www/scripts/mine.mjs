// Mines www/learn/bank from our own generator: `npm run mine [scale] [id...]`. See docs/lessons.md.

import { readFileSync, writeFileSync } from "node:fs";
import { apply, find_steps, generate, init, solve, techniques } from "sudoku-lens";
import { afterBasics } from "./mine/basics.mjs";
import { Collection } from "./mine/collection.mjs";
import { shelfOf } from "./mine/shelf.mjs";

/** @import { Band, Position, Step, TechniqueId } from "sudoku-lens" */

const isId = (/** @type {string} */ word) => /[a-z]/.test(word);
const words = process.argv.slice(2);
const scale = Number(words.find((word) => !isId(word)) ?? 1);
if (!(scale > 0)) throw new Error("The scale must be a positive number, such as 0.5 or 2.");
const SAMPLE = Math.ceil(1000 * scale);
/** @type {[Band, number][]} */
const BANDED = [
  ["hard", 70],
  ["expert", 70],
  ["master", 70],
  ["extreme", 8],
];
/** A technique found in fewer puzzles than this is asked of the generator by name. */
const ENOUGH = 6;

await init();
const all = techniques();
const ids = all.map(({ id }) => id);
const named = words.filter(isId);
const unknown = named.find((word) => !ids.some((id) => id === word));
if (unknown) throw new Error(`There is no technique "${unknown}".`);
const wanted = all.filter(({ id }) => !named.length || named.includes(id));
const bandOf = new Map(all.map(({ id, band }) => [id, band]));
const CHEAP = ids.slice(0, ids.indexOf("aligned-pair-exclusion"));
/** A search for everything lists these under a simpler name, or does not reach them. By the band of the easiest step.
 * @type {Partial<Record<Band, TechniqueId[]>>} */
const ASKED_ALONE = {
  hard: ["vwxyz-wing", "uvwxyz-wing"],
  expert: ["vwxyz-wing", "uvwxyz-wing"],
  master: ["vwxyz-wing", "uvwxyz-wing", "forcing-chain"],
  extreme: ["forcing-net", "guess"],
};
const collection = new Collection(ids);

/** @param {Position} position @param {Step} next @param {boolean} isThorough @returns {Step[]} */
function stepsWorthSeeing({ text }, next, isThorough) {
  const band = bandOf.get(next.technique) ?? "easy";
  if (band === "easy") return [next];
  if (!isThorough || band === "medium") return find_steps(text, { techniques: CHEAP });
  const alone = ASKED_ALONE[band] ?? [];
  return [...find_steps(text), ...alone.flatMap((id) => find_steps(text, { techniques: [id] }))];
}

/** Offers every position on the solve path. @param {Position} puzzle @param {boolean} isThorough */
function walk(puzzle, isThorough) {
  const { steps } = solve(puzzle.text);
  let position = puzzle;
  for (const step of steps) {
    collection.offer(position, step.technique, stepsWorthSeeing(position, step, isThorough));
    position = apply(position.text, step);
  }
  return steps;
}

const frequency = { puzzles: SAMPLE, used: Object.fromEntries(ids.map((id) => [id, 0])) };
for (let seed = 1; seed <= SAMPLE; seed++) {
  const steps = walk(generate({ seed }).puzzle, false);
  for (const id of new Set(steps.map(({ technique }) => technique)))
    frequency.used[id] = (frequency.used[id] ?? 0) + 1;
}
console.log(`Counted the solve paths of ${SAMPLE} puzzles.`);

for (const [band, count] of BANDED) {
  for (let seed = 1; seed <= count * scale; seed++)
    walk(generate({ seed: SAMPLE + seed, band }).puzzle, true);
  console.log(`Searched the ${band} puzzles.`);
}

/** Offers a constructed puzzle after the basics, and again if its path comes to need the technique.
 * @param {string} puzzle @param {TechniqueId} id */
function visit(puzzle, id) {
  const techniques = ids.slice(0, ids.indexOf(id) + 1);
  let position = afterBasics(puzzle);
  const { steps } = solve(position.text, { techniques });
  const needed = steps.findIndex(({ technique }) => technique === id);
  for (const [index, step] of steps.entries()) {
    if (index === 0 || index === needed)
      collection.offer(position, step.technique, find_steps(position.text, { techniques }));
    position = apply(position.text, step);
  }
}

/** @type {Partial<Record<TechniqueId, string[]>>} */
const constructed = JSON.parse(readFileSync(new URL("../learn/constructed.json", import.meta.url), "utf8"));
for (const id of ids) for (const puzzle of constructed[id] ?? []) visit(puzzle, id);
console.log("Searched the constructed puzzles.");

for (const technique of wanted.map(({ id }) => id).filter((id) => id !== "guess"))
  for (let seed = 1; seed <= ENOUGH * scale && collection.best(technique).length < ENOUGH; seed++) {
    const { example } = generate({ seed, technique });
    if (!example) continue;
    const [easiest = example.step] = find_steps(example.position.text, { limit: 1 });
    collection.offer(example.position, easiest.technique, [example.step]);
  }

/** @param {string} name @param {object} content */
function save(name, content) {
  writeFileSync(
    new URL(`../learn/bank/${name}.json`, import.meta.url),
    `${JSON.stringify(content, null, 1)}\n`,
  );
}

save("frequency", frequency);
for (const technique of wanted) save(technique.id, shelfOf(technique, collection));
console.log(`Wrote the bank for ${wanted.length} techniques.`);
