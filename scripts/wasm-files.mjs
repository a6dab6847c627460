// The wasm files, and how each is built.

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

/** @type {Record<string, WasmBuild>} By its folder under web/wasm, slowest first. */
export const BUILDS = {
  solver: { crate: "wasm" },
  // Blogs fetch these two, so size matters more than speed. The finder's searches stay fast.
  finder: {
    crate: "wasm",
    features: ["--no-default-features", "--features", "search"],
    level: "z",
    isPacked: true,
  },
  viewer: {
    crate: "wasm",
    features: ["--no-default-features", "--features", "viewer"],
    level: "z",
    rustflags: [SIMD, ...NO_HOISTING.map((option) => `-Cllvm-args=-${option}`)],
    isShrunk: true,
    isPacked: true,
  },
  // The network's matrix products are several times faster with SIMD.
  scan: { crate: "scan-wasm", level: "3", rustflags: [SIMD] },
};
