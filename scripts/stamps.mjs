// Builds a folder only when what it is made from has changed.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { ROOT } from "./shell.mjs";

export const RUST_SOURCES = [
  "crates",
  "languages/en/engine",
  "Cargo.toml",
  "Cargo.lock",
  "scripts/wasm.mjs",
  "scripts/wasm-files.mjs",
];
export const PACKAGE_SOURCES = [...RUST_SOURCES, "languages", "web", "scripts", "package-lock.json"];

/** Folders that no build reads. */
const PASSED_OVER = new Set(["tests", "test", "train", "dist", "node_modules"]);
const BUILT_WASM = join(ROOT, "web", "wasm");

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesUnder(path) {
  if (!statSync(path).isDirectory()) return [path];
  const names = path === BUILT_WASM ? [] : readdirSync(path).filter((name) => !PASSED_OVER.has(name));
  return names.sort().flatMap((name) => filesUnder(join(path, name)));
}

/** @param {string[]} sources */
function digestOf(sources) {
  const hash = createHash("sha256");
  for (const file of sources.flatMap((source) => filesUnder(join(ROOT, source))))
    hash.update(`${file.slice(ROOT.length).replaceAll(sep, "/")}\0`).update(readFileSync(file));
  return hash.digest("hex");
}

/**
 * @param {string} folder It is made afresh, unless it was last made from the same sources.
 * @param {string[]} sources From the project's root.
 * @param {() => void | Promise<void>} build
 */
export async function unlessBuilt(folder, sources, build) {
  const [stamp, digest] = [join(folder, ".built"), digestOf(sources)];
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;
  rmSync(folder, { recursive: true, force: true });
  await build();
  writeFileSync(stamp, digest);
}
