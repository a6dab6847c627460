// Runs programs from the project's root, with the project's own tools on the path.

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

export const BUILD_FOLDER = process.env.CARGO_TARGET_DIR ?? join(ROOT, "target");

/** Outside the checkout, so that a second clone does not build the tools again. */
export const TOOLS = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "sudoku-lens");

process.env.PATH = [join(TOOLS, "bin"), join(ROOT, "node_modules", ".bin"), process.env.PATH].join(delimiter);

/**
 * On Windows, npm and its tools are scripts that only a shell can start, and a shell parts words at spaces.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} options
 */
export function spawnWhole(program, args, { shell = process.platform === "win32", ...options }) {
  if (!shell) return spawnSync(program, args, options);
  return spawnSync([program, ...args.map((word) => `"${word}"`)].join(" "), { ...options, shell });
}

/**
 * Stops the whole script if the program fails.
 * @param {string} program
 * @param {string[]} args
 * @param {Record<string, string>} [env]
 */
export function run(program, args, env = {}) {
  console.error(`$ ${program} ${args.join(" ")}`);
  // Output goes to stderr, because `npm pack` prints its result on stdout.
  const { status, error } = spawnWhole(program, args, {
    cwd: ROOT,
    stdio: [0, 2, 2],
    env: { ...process.env, ...env },
  });
  if (error) console.error(`Could not run ${program}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * What a program prints, or nothing if it cannot be run.
 * @param {string} program
 * @param {string[]} args
 * @returns {string}
 */
export function output(program, args) {
  return String(spawnWhole(program, args, { cwd: ROOT }).stdout ?? "").trim();
}

/**
 * @param {string} program
 * @returns {string | undefined}
 */
export function onPath(program) {
  return process.env.PATH?.split(delimiter)
    .map((folder) => join(folder, program))
    .find(existsSync);
}
