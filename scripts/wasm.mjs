// Builds one wasm file and its bindings: `node scripts/wasm.mjs <name>`.

import { rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { TARGET } from "./setup.mjs";
import { ROOT, run } from "./shell.mjs";
import { BUILDS } from "./wasm-files.mjs";

/** @import { WasmBuild } from "./wasm-files.mjs" */

/**
 * @param {string} name
 * @param {WasmBuild} build
 */
function buildWasm(name, { crate, features = [], level, rustflags, isShrunk, isPacked }) {
  const folder = join(ROOT, "web", "wasm", name);
  const target = join(process.env.CARGO_TARGET_DIR ?? join(ROOT, "target"), `wasm-${name}`);
  const env = {
    CARGO_TARGET_DIR: target,
    ...(level && { CARGO_PROFILE_RELEASE_OPT_LEVEL: level }),
    ...(rustflags && { CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS: rustflags.join(" ") }),
  };
  const cargoFlags = ["--locked", ...features];
  // wasm-opt takes longer than everything else, so wasm-pack runs only when the Rust has changed.
  run("cargo", ["build", "--release", "--target", TARGET, "-p", `lens-${crate}`, ...cargoFlags], env);
  const compiled = statSync(join(target, TARGET, "release", `lens_${crate.replaceAll("-", "_")}.wasm`));
  const stamp = join(folder, ".built");
  if ((statSync(stamp, { throwIfNoEntry: false })?.mtimeMs ?? 0) > compiled.mtimeMs) return;
  const flags = ["--mode", "no-install", "--target", "web", "--out-dir", folder, "--out-name", name];
  if (isShrunk) flags.push("--no-opt");
  run("wasm-pack", ["--log-level", "error", "build", `crates/${crate}`, ...flags, "--", ...cargoFlags], env);
  const wasm = join(folder, `${name}_bg.wasm`);
  if (isShrunk) run("node", ["scripts/shrink.mjs", wasm]);
  if (isPacked) run("cargo", ["run", "--quiet", "--locked", "-p", "lens-pack", "--", wasm]);
  // It would keep the wasm out of the npm package.
  rmSync(join(folder, ".gitignore"), { force: true });
  writeFileSync(stamp, "");
}

const name = process.argv[2] ?? "";
const build = BUILDS[name];
if (!build) throw new Error(`Name one of ${Object.keys(BUILDS).join(", ")}.`);
buildWasm(name, build);
