// Builds the wasm, the package around it, and the site.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, rmSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { ROOT, run } from "./shell.mjs";
import { PACKAGE_SOURCES, unlessBuilt } from "./stamps.mjs";
import { BUILDS } from "./wasm-files.mjs";

/** Linking and optimising a file use one core, so each core takes the next file. */
async function buildWasmFiles() {
  const waiting = Object.keys(BUILDS);
  let failure = 0;
  const work = async () => {
    for (let name = waiting.shift(); name && !failure; name = waiting.shift()) {
      const child = spawn(process.execPath, ["scripts/wasm.mjs", name], { cwd: ROOT, stdio: [0, 2, 2] });
      const [status] = await once(child, "exit");
      failure ||= status ?? 1;
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  if (failure) process.exit(failure);
}

/** The TypeScript around the wasm. */
export function buildScripts() {
  run("tsc", ["-p", "web/tsconfig.build.json"]);
  run("node", ["scripts/styles.mjs"]);
  const bundle = ["build", "--logLevel", "warn", "--config"];
  for (const library of ["decoder", "fluent"])
    run("vite", [...bundle, "web/vite.library.config.ts", "--mode", library]);
  for (const script of ["search-worker", "finder-worker", "scan-worker", "alone"])
    run("vite", [...bundle, "web/vite.script.config.ts", "--mode", script]);
}

export async function buildPackage() {
  const isFirst = !existsSync(join(ROOT, "web", "wasm"));
  if (isFirst) {
    console.error("Building the wasm files. This takes a few minutes the first time.");
    rmSync(join(ROOT, "web", "dist"), { recursive: true, force: true });
  }
  // Before the sources are compared, since the package is built from what this writes.
  run("node", ["scripts/languages.mjs"]);
  await unlessBuilt(join(ROOT, "web", "dist"), PACKAGE_SOURCES, async () => {
    await buildWasmFiles();
    buildScripts();
  });
}

export function buildSite() {
  run("vite", ["build", "www", "--logLevel", "warn"]);
}
