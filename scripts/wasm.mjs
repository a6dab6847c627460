// Builds one wasm file and its bindings: `node scripts/wasm.mjs <name>`.

import { rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { TARGET } from "./setup.mjs";
import { ROOT, run } from "./shell.mjs";

/**
 * @typedef {object} WasmBuild
 * @property {string} crate The folder under crates.
 * @property {string[]} [features] Flags for cargo.
 * @property {string} [level] Replaces the release profile's level of optimisation.
 * @property {string[]} [rustflags]
 * @property {boolean} [isShrunk] It goes through shrink.mjs instead of wasm-opt.
 * @property {boolean} [isPacked] It is fetched as xz.
 */

const SIMD = "-Ctarget-feature=+simd128";
/** These passes of LLVM's buy speed with code, even when it is asked for size. */
const NO_HOISTING = ["disable-lsr", "disable-machine-licm", "disable-machine-cse", "enable-pre=false"];

/** @type {Record<string, WasmBuild>} By its folder under web/wasm. */
const BUILDS = {
  solver: { crate: "wasm" },
  // Blogs fetch these two, so size matters more than speed. The finder's searches stay fast.
  viewer: {
    crate: "wasm",
    features: ["--no-default-features", "--features", "viewer"],
    level: "z",
    rustflags: [SIMD, ...NO_HOISTING.map((option) => `-Cllvm-args=-${option}`)],
    isShrunk: true,
    isPacked: true,
  },
  finder: {
    crate: "wasm",
    features: ["--no-default-features", "--features", "search"],
    level: "z",
    isPacked: true,
  },
  // The network's matrix products are several times faster with SIMD.
  scan: { crate: "scan-wasm", level: "3", rustflags: [SIMD] },
};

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
