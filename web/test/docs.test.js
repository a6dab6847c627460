// The examples in the README and the docs, run as they are written.

import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { find_steps, init } from "sudoku-lens";
import { expect, onTestFinished, test } from "vitest";
import { ROOT } from "../../scripts/shell.mjs";
import { blocks, read } from "./doc-blocks.js";

const pages = [
  "README.md",
  ...readdirSync(join(ROOT, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

test.each(["README.md", "docs/api.md"])("the JavaScript in %s prints what its comments say", (page) => {
  const [code] = blocks(page, "js");
  const printed = execFileSync("node", ["--input-type=module", "-e", code], { cwd: ROOT, encoding: "utf8" });
  expect(printed.trim().split("\n")).toEqual(
    [...code.matchAll(/console\.log.*; \/\/ (.*)/g)].map(([, said]) => said),
  );
});

test("the graph in docs/api.md is the solver's own", async () => {
  await init();
  const marks = { 0: "37", 4: "57", 40: "35" };
  const grid = Array.from({ length: 81 }, (_, cell) => marks[cell] ?? "123456789").join(" ");
  const [step] = find_steps(grid, { techniques: ["xy-wing"] });
  expect(read("docs/api.md")).toContain(step.notation);
  expect(blocks("docs/api.md", "json").map((block) => JSON.parse(block))).toContainEqual(step.graph);
});

test("the commands in docs/cli.md run", () => {
  const cwd = mkdtempSync(join(tmpdir(), "sudoku-lens-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const PATH =
    join(process.env.CARGO_TARGET_DIR ?? join(ROOT, "target"), "debug") + delimiter + process.env.PATH;
  const printed = execFileSync("sh", ["-ec", blocks("docs/cli.md", "sh")[0]], {
    cwd,
    env: { ...process.env, PATH },
    encoding: "utf8",
  });
  expect(printed.match(/solved in .*: expert/g)).toHaveLength(20);
  expect(existsSync(join(cwd, "step.png"))).toBe(true);
});

test.each(pages)("the links in %s lead somewhere", (page) => {
  const prose = read(page).replace(/`[^`\n]*`/g, "");
  const links = [...prose.matchAll(/\]\((?!https?:)([^)#]+)/g)].map(([, link]) => link);
  expect(links.filter((link) => !existsSync(resolve(ROOT, dirname(page), link)))).toEqual([]);
});
