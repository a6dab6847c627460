// The commands behind the scripts of package.json.

import { buildPackage, buildSite } from "./build.mjs";
import { installBuildTools, installChromium, installEngines, installRuff } from "./setup.mjs";
import { run } from "./shell.mjs";

const [name = "", ...rest] = process.argv.slice(2);

async function build() {
  await buildPackage();
  buildSite();
}

/** @type {Record<string, () => void | Promise<void>>} */
const COMMANDS = {
  package: buildPackage,
  build,
  async start() {
    await build();
    run("vite", ["preview", "www", ...rest]);
  },
  async dev() {
    // Its own imports may only just have been installed.
    const { develop } = await import("./dev.mjs");
    await develop(rest);
  },
  async construct() {
    await buildPackage();
    run("node", ["www/scripts/construct.mjs"]);
  },
  async mine() {
    await buildPackage();
    run("node", ["www/scripts/mine.mjs", ...rest]);
  },
  async bench() {
    await buildPackage();
    run("node", ["scripts/bench.mjs"]);
  },
  async "check-install"() {
    await installChromium();
    run("node", ["scripts/check-install.mjs"]);
  },
  async test() {
    await installChromium();
    await build();
    run("cargo", ["test", "--locked", "--workspace"]);
    run("vitest", ["run", "--config", "scripts/vitest.config.ts"]);
  },
  async "test-engines"() {
    installEngines();
    await build();
    run("xvfb-run", [
      "--auto-servernum",
      "vitest",
      "run",
      "--config",
      "scripts/vitest.config.ts",
      "--mode",
      "engines",
    ]);
  },
  async lint() {
    await buildPackage();
    run("cargo", ["fmt", "--all", "--check"]);
    const clippy = ["clippy", "--locked", "--quiet"];
    const deny = ["--", "-D", "warnings"];
    run("cargo", [...clippy, "--workspace", "--all-targets", ...deny]);
    for (const features of [
      [],
      ["--no-default-features", "--features", "viewer"],
      ["--no-default-features", "--features", "search"],
    ]) {
      run("cargo", [
        ...clippy,
        "-p",
        "lens-wasm",
        "--target",
        "wasm32-unknown-unknown",
        ...features,
        ...deny,
      ]);
    }
    run("cargo", ["doc", "--locked", "--quiet", "--no-deps", "--workspace"], { RUSTDOCFLAGS: "-D warnings" });
    installRuff();
    run("ruff", ["check", "--no-cache", "crates/scan/train"]);
    run("ruff", ["format", "--check", "--no-cache", "crates/scan/train"]);
    run("biome", ["ci", "--error-on-warnings"]);
    for (const project of ["scripts", "web", "www"]) run("tsc", ["-p", project]);
  },
};

const command = COMMANDS[name];
if (!command) {
  console.error(`usage: main.mjs ${Object.keys(COMMANDS).join(" | ")}`);
  process.exit(2);
}
installBuildTools();
await command();
