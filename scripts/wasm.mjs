// Builds one wasm file and its bindings: `node scripts/wasm.mjs <name>`.

import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { BUILD_FOLDER, ROOT, run } from "./shell.mjs";
import { RUST_SOURCES, unlessBuilt } from "./stamps.mjs";
import { BUILDS } from "./wasm-files.mjs";

/** @import { WasmBuild } from "./wasm-files.mjs" */

/**
 * The result is kept in the build folder, where another clone of the same sources finds it.
 * @param {string} name
 * @param {WasmBuild} build
 */
async function buildWasm(name, { crate, flags = [], level, rustflags }) {
  const target = join(BUILD_FOLDER, `wasm-${name}`);
  const [built, shipped] = [join(target, "package"), join(ROOT, "web", "wasm", name)];
  const env = {
    CARGO_TARGET_DIR: target,
    ...(level && { CARGO_PROFILE_RELEASE_OPT_LEVEL: level }),
    ...(rustflags && { CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS: rustflags }),
  };
  await unlessBuilt(built, RUST_SOURCES, () => {
    const output = ["--mode", "no-install", "--target", "web", "--out-dir", built, "--out-name", name];
    run(
      "wasm-pack",
      ["--log-level", "error", "build", `crates/${crate}`, ...output, "--", "--locked", ...flags],
      env,
    );
    // It would keep the wasm out of the npm package.
    rmSync(join(built, ".gitignore"), { force: true });
  });
  rmSync(shipped, { recursive: true, force: true });
  cpSync(built, shipped, { recursive: true });
}

const name = process.argv[2] ?? "";
const build = BUILDS[name];
if (!build) throw new Error(`Name one of ${Object.keys(BUILDS).join(", ")}.`);
await buildWasm(name, build);
