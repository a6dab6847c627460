// Builds the wasm, the package around it, and the site.

import { rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { ROOT, run } from "./shell.mjs";

/**
 * @param {string} name The folder under web/wasm.
 * @param {string} crate The folder under crates.
 * @param {string[]} features Flags for cargo.
 * @param {Record<string, string>} profile Overrides of the release profile and the compiler's flags.
 */
function buildWasm(name, crate, features, profile) {
  const folder = join(ROOT, "web", "wasm", name);
  const target = join(process.env.CARGO_TARGET_DIR ?? join(ROOT, "target"), `wasm-${name}`);
  const env = { ...profile, CARGO_TARGET_DIR: target };
  // wasm-opt takes longer than everything else, so wasm-pack runs only when the Rust has changed.
  run(
    "cargo",
    [
      "build",
      "--locked",
      "--release",
      "--target",
      "wasm32-unknown-unknown",
      "-p",
      `lens-${crate}`,
      ...features,
    ],
    env,
  );
  const file = `lens_${crate.replaceAll("-", "_")}.wasm`;
  const compiled = statSync(join(target, "wasm32-unknown-unknown", "release", file));
  const packed = statSync(join(folder, "package.json"), { throwIfNoEntry: false });
  if (packed && packed.mtimeMs > compiled.mtimeMs) return;
  const flags = ["--mode", "no-install", "--target", "web", "--out-dir", folder, "--out-name", name];
  run(
    "wasm-pack",
    ["--log-level", "error", "build", `crates/${crate}`, ...flags, "--", "--locked", ...features],
    env,
  );
  // It would keep the wasm out of the npm package.
  rmSync(join(folder, ".gitignore"), { force: true });
}

export function buildPackage() {
  buildWasm("solver", "wasm", [], {});
  // Blogs fetch this one, and it never searches, so size matters more than speed.
  buildWasm("viewer", "wasm", ["--no-default-features"], { CARGO_PROFILE_RELEASE_OPT_LEVEL: "z" });
  // And this one where a diagram has to search. It has only the calls that the element makes.
  buildWasm("finder", "wasm", ["--no-default-features", "--features", "search"], {
    CARGO_PROFILE_RELEASE_OPT_LEVEL: "z",
  });
  // The network's matrix products are several times faster with SIMD.
  buildWasm("scan", "scan-wasm", [], {
    CARGO_PROFILE_RELEASE_OPT_LEVEL: "3",
    CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS: "-C target-feature=+simd128",
  });
  rmSync(join(ROOT, "web", "dist"), { recursive: true, force: true });
  run("tsc", ["-p", "web/tsconfig.build.json"]);
  run("node", ["scripts/styles.mjs"]);
  const bundle = ["build", "--logLevel", "warn", "--config"];
  run("vite", [...bundle, "web/vite.decoder.config.ts"]);
  for (const worker of ["search", "finder", "scan"])
    run("vite", [...bundle, "web/vite.worker.config.ts", "--mode", worker]);
}

export function buildSite() {
  run("vite", ["build", "www", "--logLevel", "warn"]);
}
