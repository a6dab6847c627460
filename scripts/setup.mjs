// Installs whatever is missing. Each check is quick when there is nothing to do.

import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { onPath, output, ROOT, run, TOOLS } from "./shell.mjs";

const WASM_PACK = "0.15.1";
const TARGET = "wasm32-unknown-unknown";

function installPackages() {
  const installed = statSync(join(ROOT, "node_modules", ".package-lock.json"), { throwIfNoEntry: false });
  const locked = statSync(join(ROOT, "package-lock.json"), { throwIfNoEntry: false });
  // npm writes the two files a moment apart.
  if (!installed || (locked && locked.mtimeMs > installed.mtimeMs + 10_000)) {
    run("npm", [locked ? "ci" : "install", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"]);
  }
}

export function installBuildTools() {
  if (!output("cargo", ["--version"])) {
    console.error("Sudoku Lens is built with Rust. Install it from https://rustup.rs and try again.");
    process.exit(1);
  }
  installPackages();
  if (!existsSync(output("rustc", ["--print", "target-libdir", "--target", TARGET]))) {
    run("rustup", ["target", "add", TARGET]);
  }
  // Both come from cargo, because the prebuilt ones are downloads that fail behind a registry mirror.
  if (!output("wasm-pack", ["--version"])) {
    run("cargo", ["install", "--locked", "wasm-pack", "--version", WASM_PACK, "--root", TOOLS]);
  }
  const version = /name = "wasm-bindgen"\s+version = "(.+)"/.exec(
    readFileSync(join(ROOT, "Cargo.lock"), "utf8"),
  )?.[1];
  if (version && output("wasm-bindgen", ["--version"]) !== `wasm-bindgen ${version}`) {
    run("cargo", [
      "install",
      "--force",
      "wasm-bindgen-cli",
      "--version",
      version,
      "--bin",
      "wasm-bindgen",
      "--root",
      TOOLS,
    ]);
  }
}

/** @returns {Promise<string | undefined>} */
export async function findChromium() {
  const { chromium } = await import("playwright-core");
  const names = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
  const elsewhere = [
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    chromium.executablePath(),
  ];
  return process.env.CHROMIUM ?? names.map(onPath).find(Boolean) ?? elsewhere.find(existsSync);
}

export async function installChromium() {
  if (await findChromium()) return;
  if (process.getuid?.() === 0 && onPath("apt-get")) {
    run("apt-get", ["update", "-qq"]);
    run("apt-get", ["install", "-y", "-qq", "chromium"], { DEBIAN_FRONTEND: "noninteractive" });
  } else {
    run("playwright-core", ["install", "chromium"]);
  }
}
