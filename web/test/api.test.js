import * as lens from "sudoku-lens";
import { describe, expect, test } from "vitest";
import { example, NAMES } from "./examples.js";

function failure(call) {
  try {
    call();
  } catch (error) {
    expect(error).toBeInstanceOf(Error);
    return { ...error, message: error.message };
  }
}

const { puzzle: fresh } = lens.generate({ seed: 1, band: "hard" });

test("applying a solve path fills the grid", () => {
  const path = lens.solve(fresh.text);
  const end = path.steps.reduce((position, step) => lens.apply(position.text, step), fresh);
  expect(path).toMatchObject({ status: "solved", solutions: "one", rating: { band: "hard" } });
  expect(end).toMatchObject({ givens: fresh.givens, digits: expect.stringMatching(/^[1-9]{81}$/) });
});

test("an XY-Chain has the graph that the docs describe", () => {
  const cells = { 3: "28", 8: "58", 35: "56", 29: "26" };
  const grid = Array.from(
    { length: 81 },
    (_, i) => (cells[i] ?? "123456789") + (i % 9 === 8 ? "\n" : " "),
  ).join("");
  const [step] = lens.find_steps(grid, { techniques: ["xy-chain"] });
  expect(step.notation).toBe("(2=8)r1c4 - (8=5)r1c9 - (5=6)r4c9 - (6=2)r4c3 => r1c3,r4c4<>2");
  expect(step.graph.nodes.map(({ state }) => state).join()).toBe("off,on,off,on,off,on,off,on");
  expect(step.graph.links.slice(0, 2)).toEqual([
    { from: 0, to: 1, kind: "strong", because: { member: "r1c4" } },
    { from: 1, to: 2, kind: "weak" },
  ]);
  expect(step.graph.causes[0]).toEqual({ target: "2r1c3", nodes: [0, 7], sets: [] });
});

test("options choose and limit the steps", () => {
  const all = lens.find_steps(fresh.text);
  expect(lens.find_steps(fresh.text, { limit: 2 })).toEqual(all.slice(0, 2));
  expect(lens.find_steps(fresh.text, { without: [all[0].technique] })[0].technique).not.toBe(
    all[0].technique,
  );
  expect(lens.solve(fresh.text, { techniques: ["naked-single", "hidden-single"] }).status).toBe("stuck");
});

describe("stored steps", () => {
  test("every kind of step comes back whole, also by way of JSON", () => {
    for (const { puzzle, step } of NAMES.map(example)) {
      const stored = lens.encode(puzzle, JSON.parse(JSON.stringify(step)));
      expect(stored).toMatch(/^1[0-9a-z]+$/);
      expect(lens.decode(stored)).toEqual({ position: lens.parse(puzzle)[0], step });
    }
  });

  test("a change to any character, or a cut, is refused", () => {
    const { puzzle, step } = example("XY-Chain");
    const stored = lens.encode(puzzle, step);
    for (let at = 0; at < stored.length; at++) {
      const changed = stored.slice(0, at) + (stored[at] === "a" ? "b" : "a") + stored.slice(at + 1);
      for (const damaged of [changed, stored.slice(0, at)])
        expect(failure(() => lens.decode(damaged)).code).toBe("bad-step");
    }
  });
});

test.each([
  [
    "a conclusion that does not follow",
    (step, { candidates }) => {
      const cell = candidates.findIndex((marks) => marks.length > 3);
      step.eliminations.push(
        ...[...candidates[cell]].map((digit) => `${digit}r${Math.floor(cell / 9) + 1}c${(cell % 9) + 1}`),
      );
    },
  ],
  ["a missing link", (step) => step.graph.links.splice(2, 1)],
  [
    "a weak link called strong",
    (step) => Object.assign(step.graph.links[1], { kind: "strong", because: { member: "r1c1" } }),
  ],
  ["a link to nowhere", (step) => Object.assign(step.graph.links[0], { to: 99 })],
  ["a cause from nowhere", (step) => step.graph.causes[0].sets.push(7)],
  ["a misspelled candidate", (step) => step.graph.nodes[0].candidates.push("0r0c0")],
  [
    "a node of the whole board",
    (step, { candidates }) =>
      step.graph.nodes.push({
        candidates: candidates.flatMap((marks, cell) =>
          [...marks].map((digit) => `${digit}r${Math.floor(cell / 9) + 1}c${(cell % 9) + 1}`),
        ),
      }),
  ],
  ["no graph", (step) => delete step.graph],
])("a step with %s is refused everywhere", (_, damage) => {
  const { puzzle, step } = example("XY-Chain");
  damage(step, lens.parse(puzzle)[0]);
  for (const call of [lens.apply, lens.render, lens.encode])
    expect(failure(() => call(puzzle, step)).code).toBe("bad-step");
});

test("a uniqueness step is refused where there are many solutions", () => {
  const { puzzle, step } = example("Unique Rectangle Type 1");
  const { givens, digits } = lens.parse(puzzle)[0];
  const loose = [...digits].map((digit, cell) => (givens[cell] !== "." && cell % 2 ? digit : ".")).join("");
  expect(failure(() => lens.apply(loose, step)).message).toMatch(/exactly one solution/);
});

test("text in a step stays text in its picture", () => {
  const { puzzle, step } = example("ALS-XZ");
  step.name = step.graph.sets[0].label = "<script>&";
  expect(lens.render(puzzle, step)).not.toContain("<script");
});

test.each([
  [() => lens.parse(fresh.text.slice(1)), { code: "cell-count", at: { line: 1, column: 1 } }],
  [() => lens.parse(`55${".".repeat(79)}`), { code: "conflict", cells: ["r1c1", "r1c2"] }],
  [() => lens.parse(" \n"), { code: "empty" }],
  [() => lens.solve(7), { code: "option" }],
  [() => lens.solve(fresh.text, ["xy-chain"]), { code: "option" }],
  [() => lens.solve(fresh.text, { limit: -1 }), { code: "option" }],
  [
    () => lens.solve(fresh.text, { techniques: ["xy"] }),
    { code: "option", message: expect.stringContaining("xy-wing") },
  ],
  [() => lens.generate({ band: "evil" }), { code: "option" }],
])("failure %# has its code and leaves the module usable", (call, expected) => {
  expect(failure(call)).toMatchObject(expected);
  expect(lens.parse(fresh.text)).toEqual([fresh]);
});

test("a player's mistakes are found, and can be mended", () => {
  const [truth] = lens
    .solve(fresh.text)
    .steps.flatMap(({ placements }) => placements)
    .slice(-1);
  const spoiled = lens.edit(fresh.text, { toggle: truth });
  expect(lens.mistakes(spoiled.text)).toEqual({ wrong: [], erased: [truth] });
  expect(failure(() => lens.find_steps(spoiled.text))).toMatchObject({
    code: "no-solution",
    cells: [truth.slice(1)],
  });
  expect(lens.edit(spoiled.text, "mend")).toEqual(fresh);
  expect(lens.edit(lens.edit(fresh.text, { place: truth }).text, { clear: truth.slice(1) })).toEqual(fresh);
});
