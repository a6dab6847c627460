// The wasm files, and how each is built.

/**
 * @typedef {object} WasmBuild
 * @property {string} crate The folder under crates.
 * @property {string[]} [features] Flags for cargo.
 * @property {string} [level] Replaces the release profile's level of optimisation.
 * @property {string} [rustflags]
 */

/** @type {Record<string, WasmBuild>} By its folder under web/wasm, slowest first. */
export const BUILDS = {
  solver: { crate: "wasm" },
  // Blogs fetch these two, so size matters more than speed. The finder's searches stay fast.
  finder: { crate: "wasm", features: ["--no-default-features", "--features", "search"], level: "z" },
  viewer: { crate: "wasm", features: ["--no-default-features", "--features", "viewer"], level: "z" },
  // The network's matrix products are several times faster with SIMD.
  scan: { crate: "scan-wasm", level: "3", rustflags: "-Ctarget-feature=+simd128" },
};
