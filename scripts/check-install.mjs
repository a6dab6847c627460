// Installs the committed project as its users would, outside the checkout, and uses each result.

import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { build, createServer, preview } from "vite";
import { findChromium } from "./setup.mjs";
import { BUILD_FOLDER, ROOT } from "./shell.mjs";

const scratch = mkdtempSync(join(tmpdir(), "sudoku-lens-"));
const repository = pathToFileURL(ROOT).href.replace(/\/$/, "");
// The clones share the checkout's build folder, and find the wasm there if their Rust is the same.
const env = { ...process.env, CARGO_TARGET_DIR: BUILD_FOLDER };

/**
 * @param {string} cwd
 * @param {string} program
 * @param {string[]} args
 * @returns {string}
 */
function runIn(cwd, program, args) {
  console.error(`$ ${program} ${args.join(" ")}`);
  return execFileSync(program, args, {
    cwd,
    env,
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  }).trim();
}

/**
 * @param {string} what
 * @param {unknown} got
 * @param {unknown} expected
 */
function demand(what, got, expected) {
  if (got !== expected) throw new Error(`${what}: got ${got}, expected ${expected}`);
  console.log(`ok: ${what}`);
}

const STEP = `import { encode, find_steps, generate, init } from "sudoku-lens";
await init();
const { text } = generate({ seed: 1, technique: "w-wing" }).example?.position ?? { text: "" };
const [step] = find_steps(text, { techniques: ["w-wing"] });
`;

/** Only the reader's wasm can tell that these pixels hold no grid. */
const BLANK = "{ data: new Uint8ClampedArray(40_000), width: 100, height: 100 }";

const SCAN = `import { read_picture } from "sudoku-lens/scan";
console.log(await read_picture(${BLANK}).catch((error) => error.code));
`;

const APP = `${STEP}import "sudoku-lens/element";
import { Scanner } from "sudoku-lens/scan";
document.title = await new Scanner().read_picture(${BLANK}).catch((error) => error.code);
// @ts-expect-error The types must be real ones.
step.technique satisfies number;
for (const fields of [{ step: encode(text, step) }, { puzzle: text, technique: "w-wing" }]) {
  const lens = document.body.appendChild(document.createElement("sudoku-lens"));
  for (const [name, value] of Object.entries(fields)) lens.setAttribute(name, value);
}
`;

/**
 * @param {string} name
 * @param {string} source What `npm install` is given.
 */
async function checkPackage(name, source) {
  const root = join(scratch, name);
  mkdirSync(root);
  const files = {
    "package.json": '{ "type": "module", "private": true }',
    "node.js": `${STEP}console.log(step.name);`,
    "scan.js": SCAN,
    "main.ts": APP,
    "index.html": '<!doctype html><body><script type="module" src="/main.ts"></script>',
  };
  for (const [file, text] of Object.entries(files)) writeFileSync(join(root, file), text);
  runIn(root, "npm", ["install", "--allow-git=root", "--no-audit", "--no-fund", source]);
  demand(`${name} in Node`, runIn(root, "node", ["node.js"]), "W-Wing");
  demand(`${name} reads pictures in Node`, runIn(root, "node", ["scan.js"]), "no-grid");
  runIn(root, "tsc", ["main.ts", "--noEmit", "--strict", "--target", "esnext", "--module", "preserve"]);

  const config = /** @type {const} */ ({ root, configFile: false, logLevel: "error" });
  await build(config);
  const servers = {
    "vite dev": await (await createServer(config)).listen(),
    "vite build": await preview(config),
  };
  const browser = await chromium.launch({ executablePath: await findChromium() });
  try {
    for (const [mode, server] of Object.entries(servers)) {
      const page = await browser.newPage();
      await page.goto(server.resolvedUrls?.local[0] ?? "");
      await page.locator("sudoku-lens canvas").nth(1).waitFor();
      demand(
        `${name} with ${mode}`,
        String(await page.locator("sudoku-lens strong").allTextContents()),
        "W-Wing,W-Wing",
      );
      demand(`${name} reads pictures with ${mode}`, await page.title(), "no-grid");
    }
  } finally {
    await Promise.all([browser.close(), ...Object.values(servers).map((server) => server.close())]);
  }
}

try {
  const { name, version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  runIn(ROOT, "npm", ["pack", "--silent", "--pack-destination", scratch]);
  await checkPackage("tarball", join(scratch, `${name}-${version}.tgz`));
  await checkPackage("git", `git+${repository}`);
  // It has a build folder of its own, where nothing needs to be fast.
  const folders = ["--root", scratch, "--target-dir", join(scratch, "target")];
  const profile = ["--debug", "--config", "profile.dev.opt-level=0", "--config", "profile.dev.debug=false"];
  runIn(scratch, "cargo", [
    "install",
    "--quiet",
    "--locked",
    ...profile,
    ...folders,
    "--git",
    repository,
    "sudoku-lens",
  ]);
  demand("the command line", runIn(scratch, join(scratch, "bin", "sudoku-lens"), ["generate"]).length, 81);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
