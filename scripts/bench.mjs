// Times the built package on generated puzzles. The figures include making the JavaScript objects.

import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { chromium } from "playwright-core";
import * as lens from "sudoku-lens";
import { findChromium, installChromium } from "./setup.mjs";

const PUZZLES = 60;
const SOLVES_FOR_MEMORY = 10_000;

/**
 * @template T
 * @param {string} job
 * @param {T[]} items
 * @param {(item: T) => unknown} run
 */
function time(job, items, run) {
  items.slice(0, 10).forEach(run);
  const times = items.map((item) => {
    const start = performance.now();
    run(item);
    return performance.now() - start;
  });
  report(job, times);
}

/**
 * @param {string} job
 * @param {number[]} times
 */
function report(job, times) {
  const mean = times.reduce((sum, ms) => sum + ms) / times.length;
  console.log(
    `${job.padEnd(40)} mean ${mean.toFixed(2).padStart(8)} ms, worst ${Math.max(...times)
      .toFixed(1)
      .padStart(7)} ms`,
  );
}

/**
 * @param {import("sudoku-lens").Band} band
 * @returns {string[]}
 */
function puzzles(band) {
  return Array.from({ length: PUZZLES }, (_, seed) => lens.generate({ seed, band }).puzzle.text);
}

/**
 * The position once singles, intersections and subsets have run out.
 * @param {string} puzzle
 * @returns {string}
 */
function stuck(puzzle) {
  const techniques = lens
    .techniques()
    .flatMap(({ id, band }) => (band === "easy" || band === "medium" ? [id] : []));
  return lens.solve(puzzle, { techniques }).steps.reduce((text, step) => lens.apply(text, step).text, puzzle);
}

/**
 * Reads, lays out and paints each stored step on a 1200 px canvas, with a build that blogs use, and paints it again.
 * @param {string[]} stored
 * @param {string} layout
 * @returns {Promise<{ first: number, next: number }[]>}
 */
async function paintTimes(stored, layout) {
  await installChromium();
  const browser = await chromium.launch({ executablePath: await findChromium() });
  const [glue, wasm] = ["strips.js", "strips_bg.wasm"].map((file) =>
    readFileSync(new URL(`../web/wasm/strips/${file}`, import.meta.url), "base64"),
  );
  const page = await browser.newPage();
  const times = await page.evaluate(
    async ({ glue, wasm, stored, layout }) => {
      const viewer = await import(`data:text/javascript;base64,${glue}`);
      await viewer.default({ module_or_path: `data:application/wasm;base64,${wasm}` });
      const canvas = Object.assign(document.createElement("canvas"), { width: 1200, height: 1313 });
      const context = document.body.appendChild(canvas).getContext("2d");
      const paint = (/** @type {string} */ word) => {
        const start = performance.now();
        const diagram = new viewer.Diagram(new viewer.Pages(word, false, ""), 0, 0);
        diagram.paint(context, 1200, { layout });
        const drawn = performance.now();
        diagram.paint(context, 1200, { layout });
        return { first: drawn - start, next: performance.now() - drawn };
      };
      const times = [];
      for (const word of [...stored.slice(0, 10), ...stored]) {
        times.push(paint(word));
        await new Promise(requestAnimationFrame);
      }
      return times.slice(10);
    },
    { glue, wasm, stored, layout },
  );
  await browser.close();
  return times;
}

await lens.init();
console.log(`${cpus()[0]?.model}, Node ${process.version}, ${PUZZLES} generated puzzles for each job`);
const [expert, master, extreme] = [puzzles("expert"), puzzles("master"), puzzles("extreme")];
time("Solve an expert puzzle", expert, (puzzle) => lens.solve(puzzle));
time("Solve a master puzzle", master, (puzzle) => lens.solve(puzzle));
time("Solve an extreme puzzle", extreme, (puzzle) => lens.solve(puzzle));
for (const aim of /** @type {const} */ (["lean", "shortest"])) {
  time(`The ${aim} path of an expert puzzle`, expert, (puzzle) => lens.solve(puzzle, { aim }));
  time(`The ${aim} path of a master puzzle`, master, (puzzle) => lens.solve(puzzle, { aim }));
  time(`The ${aim} path of an extreme puzzle`, extreme, (puzzle) => lens.solve(puzzle, { aim }));
}
const positions = extreme.map(stuck);
time("All steps at an extreme position", positions, (puzzle) => lens.find_steps(puzzle));
const sparse = master.map((puzzle, index) => puzzle.slice(0, index).padEnd(81, "."));
time("All steps, 0 to 20 givens", sparse, (puzzle) => lens.find_steps(puzzle));
time("Solve, 0 to 20 givens", sparse, (puzzle) => lens.solve(puzzle));
const collection = Array.from({ length: 50_000 }, (_, index) => expert[index % PUZZLES]).join("\n");
time("List a collection of 50,000", [collection], (text) => lens.list(text));
const logs = extreme.map((puzzle) => {
  const { steps } = lens.solve(puzzle);
  // As programs print them: only chains and nets have their links, and the rest must be found by name.
  const line = (/** @type {import("sudoku-lens").Step} */ step) =>
    `${step.name}: ${step.graph.links.length > 5 ? step.notation : `=> ${step.signed}`}`;
  return { steps: steps.length, text: [puzzle, ...steps.map(line)].join("\n") };
});
const longLogs = logs.filter(({ steps }) => steps >= 100).map(({ text }) => text);
time(`Read a log of 100 steps or more (${longLogs.length})`, longLogs, (log) => lens.read_post(log));
const chains = master.map(stuck).flatMap((puzzle) =>
  lens
    .find_steps(puzzle, { techniques: ["xy-chain", "aic"] })
    .slice(-1)
    .map((step) => lens.encode(puzzle, step)),
);
const nets = positions.flatMap((puzzle) =>
  lens
    .find_steps(puzzle, { techniques: ["forcing-net"] })
    .slice(-1)
    .map((step) => lens.encode(puzzle, step)),
);
for (const layout of ["grid", "close-up", "strip"]) {
  for (const [kind, stored] of Object.entries({ chain: chains, net: nets })) {
    const times = await paintTimes(stored, layout);
    for (const frame of /** @type {const} */ (["first", "next"]))
      report(
        `The ${frame} frame of a ${kind}'s ${layout}`,
        times.map((it) => it[frame]),
      );
  }
}

// A fresh instance, so that the collection above does not count.
const fresh = await import(new URL("../web/wasm/solver/solver.js?fresh", import.meta.url).href);
const { memory } = await fresh.default({
  module_or_path: readFileSync(new URL("../web/wasm/solver/solver_bg.wasm", import.meta.url)),
});
const mixed = [...expert, ...master, ...extreme.slice(0, 6)];
for (let solves = 1; solves <= SOLVES_FOR_MEMORY; solves++) {
  fresh.solve(mixed[solves % mixed.length]);
  if (solves === 1000 || solves === SOLVES_FOR_MEMORY)
    console.log(`Wasm memory after ${solves} solves: ${(memory.buffer.byteLength / 2 ** 20).toFixed(2)} MiB`);
}
