// Positions from our own generator, one for each technique and variant.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { find_steps, init } from "sudoku-lens";
import { ROOT } from "../../scripts/shell.mjs";

await init();

const rows = readFileSync(new URL("../../crates/solver/tests/cases/techniques.txt", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .filter((line) => !line.startsWith("#"))
  .map((line) => line.split(" | "));

export const PROGRAM = join(process.env.CARGO_TARGET_DIR ?? join(ROOT, "target"), "debug", "sudoku-lens");
export const NAMES = rows.map(([, name]) => name);

/** The position in which a step of that name is found, and the step. */
export function example(name) {
  const [technique, , , , puzzle] = rows.find((row) => row[1] === name);
  return { puzzle, step: find_steps(puzzle, { techniques: [technique] }).find((step) => step.name === name) };
}
