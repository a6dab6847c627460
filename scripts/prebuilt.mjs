// Build tools as their makers release them.

import { copyFileSync, mkdirSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, parse } from "node:path";
import { spawnWhole } from "./shell.mjs";

const PATIENCE_MS = 60_000;

/** @type {Record<string, string | undefined>} */
const TARGETS = {
  "linux x64": "x86_64-unknown-linux-musl",
  "linux arm64": "aarch64-unknown-linux-musl",
  "darwin x64": "x86_64-apple-darwin",
  "darwin arm64": "aarch64-apple-darwin",
  "win32 x64": "x86_64-pc-windows-msvc",
};

/**
 * @param {string} tool wasm-pack or wasm-bindgen.
 * @param {string} tag
 */
export function releaseOf(tool, tag) {
  const target = TARGETS[`${process.platform} ${process.arch}`];
  return `https://github.com/wasm-bindgen/${tool}/releases/download/${tag}/${tool}-${tag}-${target}.tar.gz`;
}

/**
 * Puts the archive's `tool` into the folder `bin`, and says whether it could.
 * @param {string} tool
 * @param {string} address
 * @param {string} bin
 * @returns {Promise<boolean>}
 */
export async function fetchTool(tool, address, bin) {
  const archive = await fetch(address, { signal: AbortSignal.timeout(PATIENCE_MS) })
    .then((response) => (response.ok ? response.arrayBuffer() : undefined))
    .catch(() => undefined);
  if (!archive) return false;
  const cwd = mkdtempSync(join(tmpdir(), tool));
  const { status } = spawnWhole("tar", ["-xzf", "-", "--strip-components=1"], {
    cwd,
    input: Buffer.from(archive),
  });
  const program = status === 0 && readdirSync(cwd).find((file) => parse(file).name === tool);
  mkdirSync(bin, { recursive: true });
  if (program) copyFileSync(join(cwd, program), join(bin, program));
  rmSync(cwd, { recursive: true });
  return Boolean(program);
}
