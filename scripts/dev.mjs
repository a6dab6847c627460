// Serves the site from its sources. Vite reloads the page for www/; this rebuilds the package beneath it.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { watch } from "chokidar";
import { ROOT } from "./shell.mjs";

/** @import { ChildProcess } from "node:child_process" */

const PACKAGE_SOURCES = ["crates", "languages", "web/src", "Cargo.toml"];
/** An editor or a checkout writes several files at once. */
const SETTLE_MS = 100;

/** @type {Set<ChildProcess>} */
const running = new Set();

/** @param {string[]} args */
function startNode(args) {
  const child = spawn(process.execPath, args, { cwd: ROOT, stdio: ["ignore", "inherit", "inherit"] });
  running.add(child);
  return child.once("exit", () => running.delete(child));
}

/** @returns {Promise<boolean>} Whether it succeeded. */
async function buildPackage() {
  const [status] = await once(startNode(["scripts/main.mjs", "package"]), "exit");
  return status === 0;
}

/** @param {ChildProcess | undefined} child */
async function stop(child) {
  if (child && running.has(child) && child.kill()) await once(child, "exit");
}

/** @param {string[]} viteArgs */
export async function develop(viteArgs) {
  process.on("exit", () => {
    for (const child of running) child.kill();
  });
  process.on("SIGTERM", () => process.exit());

  const sources = watch(PACKAGE_SOURCES, { cwd: ROOT, ignoreInitial: true });
  let isStale = false;
  sources.on("all", () => {
    isStale = true;
  });

  /** @type {ChildProcess | undefined} */
  let server;
  for (;;) {
    isStale = false;
    if (await buildPackage()) {
      // The lessons are made with the solver, which only a new process loads afresh. Open pages then reload.
      await stop(server);
      server = startNode([join("node_modules", "vite", "bin", "vite.js"), "www", ...viteArgs]);
    } else {
      console.error("The package did not build. Waiting for a change.");
    }
    if (!isStale) await once(sources, "all");
    await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
  }
}
