// The parts of the build that this machine would otherwise never run.

import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { fetchTool } from "../../scripts/prebuilt.mjs";
import { spawnWhole } from "../../scripts/shell.mjs";
import { serve } from "../../www/test/servers.js";

const folder = mkdtempSync(join(tmpdir(), "with space "));
mkdirSync(join(folder, "tool-1"));
writeFileSync(join(folder, "tool-1", "tool"), "#!/bin/sh\necho 1", { mode: 0o755 });
writeFileSync(join(folder, "tool-1", "LICENSE"), "");
const FILES = {
  "/whole": execFileSync("tar", ["-cz", "tool-1"], { cwd: folder }),
  "/portal": "<h1>Log in</h1>",
};
const releases = await serve(({ url }, response) =>
  response.writeHead(FILES[url] ? 200 : 404).end(FILES[url]),
);

test("a path with spaces goes through a shell as one word", () => {
  const { stdout } = spawnWhole("node", ["-p", "process.argv[1]", folder], { shell: true });
  expect(String(stdout).trim()).toBe(folder);
});

test("a released tool is unpacked ready to run, and anything else is passed over", async () => {
  const bin = join(folder, "bin");
  for (const path of ["/missing", "/portal"])
    expect(await fetchTool("tool", releases + path, bin)).toBe(false);
  expect(await fetchTool("tool", `${releases}/whole`, bin)).toBe(true);
  expect(readdirSync(bin)).toEqual(["tool"]);
  expect(String(execFileSync(join(bin, "tool")))).toBe("1\n");
});
