// What the release gave out. The stored words must open for ever. The snapshots change only on
// purpose, with `npx vitest run -u`, and their diff is what users will notice.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import * as lens from "sudoku-lens";
import { expect, test } from "vitest";
import { example, NAMES, PROGRAM } from "./examples.js";

// Add to this file, and never change a line of it.
const KEPT = JSON.parse(readFileSync(new URL("stored-v1.json", import.meta.url)));

const PUZZLE = "....83165.7.1.......1..92..1..5....2.5..9..4.2....7..3..58..9.......2.5.79234....";
const STUCK =
  ":0000:x:5...3+6..+4.+46.+815.2....54.9+6...+16.9+488+6.+4....11+94.2+8+7+6..2.61.+4+8.4.18.+26..+6...4...7:253 397 398 546 553 576 589 592 593 598 713 714 733 813 832 994::";
const CHAIN = "(7=3)r4c6 - (3=5)r6c4 - (5=3)r6c9 - (3=9)r8c9 - (9=7)r8c5";

test.each(KEPT)("a stored $technique ($variant) opens whole", ({ stored, text, ...deduction }) => {
  const { position, step } = lens.decode(stored);
  expect(position.text).toBe(text);
  expect(step).toMatchObject(deduction);
  expect(lens.encode(text, step)).toBe(stored);
  expect(lens.render(text, step)).toContain(`<title>${step.name}</title>`);
});

test("every technique, and every name that the solver gives, has a stored step", () => {
  const steps = KEPT.map(({ stored }) => lens.decode(stored).step);
  const [ids, names] = [steps.map(({ technique }) => technique), steps.map(({ name }) => name)];
  expect(lens.techniques().filter(({ id }) => !ids.includes(id))).toEqual([]);
  expect(NAMES.filter((name) => !names.includes(name))).toEqual([]);
});

test("the words of every stored step", async () => {
  const told = KEPT.map(({ stored }) => {
    const { name, notation, summary, reason, uniqueness, explanation, outline } = lens.decode(stored).step;
    const sentences = explanation.map(({ text, ...parts }) => `  ${text} ${JSON.stringify(parts)}`);
    const passages = outline.map(({ title, first, last }) => `  ${first}-${last} ${title}`);
    return [
      `${name}${uniqueness ? " [uniqueness]" : ""}`,
      notation,
      summary,
      reason,
      ...sentences,
      ...passages,
    ].join("\n");
  });
  await expect(`${told.join("\n\n")}\n`).toMatchFileSnapshot("snapshots/words.txt");
});

function outcome(call) {
  try {
    return JSON.stringify(call());
  } catch (error) {
    return `throws ${JSON.stringify({ ...error, message: error.message })}`;
  }
}

test("the JSON of every call", async () => {
  const exclusion = example("Aligned Pair Exclusion Type 1");
  const calls = {
    techniques: () => lens.techniques(),
    parse: () => lens.parse(STUCK),
    list: () => lens.list(`${PUZZLE}\n${STUCK}`),
    decode_text: () => lens.decode_text(new TextEncoder().encode(PUZZLE)),
    find_steps: () => lens.find_steps(STUCK, { limit: 3 }),
    solve: () => lens.solve(STUCK),
    why: () => lens.why(STUCK, "7r5c5"),
    find_example: () => lens.find_example(STUCK, "xy-chain"),
    apply: () => lens.apply(STUCK, lens.check(STUCK, CHAIN)),
    check: () => lens.check(STUCK, CHAIN),
    "check, a wrong link": () => lens.check(STUCK, CHAIN.replace("r6c9", "r6c8")),
    find_chain: () => lens.find_chain(`Try this:\n${CHAIN}\nThanks`),
    decode: () => lens.decode(lens.encode(exclusion.puzzle, exclusion.step)),
    generate: () => lens.generate({ seed: 1, technique: "w-wing" }),
    edit: () => lens.edit(PUZZLE, { place: "4r1c1" }),
    mistakes: () => lens.mistakes(lens.edit(PUZZLE, { place: "4r1c1" }).text),
    write: () => ["line", "grid", "hodoku", "sudokuwiki"].map((format) => lens.write(STUCK, format)),
    "parse, a conflict": () => lens.parse(PUZZLE.replace(".", "8")),
    "solve, no solution": () => lens.solve(PUZZLE.replace(".", "4")),
  };
  const lines = Object.entries(calls).map(([name, call]) => `${name}\n${outcome(call)}\n`);
  await expect(lines.join("\n")).toMatchFileSnapshot("snapshots/api.txt");
});

test("the output of every command", async () => {
  const commands = [
    ["techniques"],
    ["steps", "--limit", "2", "--explain", STUCK],
    ["steps", "--limit", "2", "--json", STUCK],
    ["solve", STUCK],
    ["solve", "--json", "--limit", "3", STUCK],
    ["solve", "--summary", PUZZLE, STUCK],
    ["solve", "--summary", "--json", PUZZLE],
    ["check", STUCK, CHAIN],
    ["check", "--json", STUCK, CHAIN],
    ["generate", "--seed", "1", "-n", "2", "--band", "hard"],
    ["generate", "--seed", "1", "-t", "x-wing", "--json"],
  ];
  const printed = commands.map((words) => `$ ${words.join(" ")}\n${execFileSync(PROGRAM, words)}`);
  await expect(printed.join("\n")).toMatchFileSnapshot("snapshots/cli.txt");
});
