// Builds the wasm, the package around it, and the site.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, rmSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { ROOT, run } from "./shell.mjs";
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

export async function buildPackage() {
  if (!existsSync(join(ROOT, "web", "wasm")))
    console.error("Building the four wasm files. This takes a few minutes the first time.");
  await buildWasmFiles();
  rmSync(join(ROOT, "web", "dist"), { recursive: true, force: true });
  run("tsc", ["-p", "web/tsconfig.build.json"]);
  run("node", ["scripts/styles.mjs"]);
  const bundle = ["build", "--logLevel", "warn", "--config"];
  for (const library of ["decoder", "xz"])
    run("vite", [...bundle, "web/vite.library.config.ts", "--mode", library]);
  for (const worker of ["search", "finder", "scan"])
    run("vite", [...bundle, "web/vite.worker.config.ts", "--mode", worker]);
}

export function buildSite() {
  run("vite", ["build", "www", "--logLevel", "warn"]);
}
