// The parts of the build that a run of it would not show to be wrong.

import { mkdirSync, mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { spawnWhole } from "../../scripts/shell.mjs";
import { unlessBuilt } from "../../scripts/stamps.mjs";

const folder = mkdtempSync(join(tmpdir(), "with space "));

test("a path with spaces goes through a shell as one word", () => {
  const { stdout } = spawnWhole("node", ["-p", "process.argv[1]", folder], { shell: true });
  expect(String(stdout).trim()).toBe(folder);
});

test("a folder is built again when its sources differ or its build failed, and not otherwise", async () => {
  const [built, builds] = [join(folder, "built"), []];
  const build = (source) =>
    unlessBuilt(built, [source], () => void (builds.push(source) && mkdirSync(built)));
  for (const source of ["README.md", "README.md", "LICENSE"]) await build(source);
  await expect(
    unlessBuilt(built, ["README.md"], () => Promise.reject(new Error("Failed"))),
  ).rejects.toThrow();
  await build("LICENSE");
  expect(builds).toEqual(["README.md", "LICENSE", "LICENSE"]);
});
