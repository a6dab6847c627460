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

test("a step's notation stays text in its picture", () => {
  const { puzzle, step } = example("ALS-XZ");
  const [, description] = /<desc>(.*)<\/desc>/.exec(lens.render(puzzle, step));
  expect(step.notation).toMatch(/=> .*<>/);
  expect(description).not.toMatch(/[<>]/);
  expect(description.replaceAll("&lt;", "<").replaceAll("&gt;", ">")).toBe(step.notation);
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
  [() => lens.disguise(fresh.text, -1), { code: "option" }],
  [() => lens.peers("r0c1"), { code: "option" }],
  [() => lens.members("r1c1"), { code: "option" }],
  [() => lens.premises({}), { code: "bad-step" }],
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

test("solutions tells none, one and many apart", () => {
  const end = lens.solve(fresh.text).steps.reduce((position, step) => lens.apply(position.text, step), fresh);
  expect(lens.solutions(fresh.text)).toEqual({ count: "one", solution: end.digits });
  expect(lens.solutions(`12${".".repeat(79)}`)).toEqual({
    count: "many",
    solution: expect.stringMatching(/^12[1-9]{79}$/),
  });
  const cell = fresh.candidates.findIndex((marks) => marks.length > 1);
  const name = `r${Math.floor(cell / 9) + 1}c${(cell % 9) + 1}`;
  const spoiled = lens.edit(fresh.text, { toggle: end.digits[cell] + name });
  expect(lens.solutions(spoiled.text)).toEqual({
    count: "none",
    failure: {
      code: "no-solution",
      id: "missing-marks",
      message: expect.stringContaining(name),
      cells: [name],
    },
  });
});

test("a disguise depends on its seed alone, and keeps givens, placed digits and erased marks", () => {
  const { puzzle } = example("XY-Chain");
  const counts = ({ givens, digits, candidates }) =>
    [givens, digits, candidates.join("")].map((text) => text.replaceAll(".", "").length);
  const disguises = [1, 2, 3].map((seed) => lens.disguise(puzzle, seed));
  expect(new Set(disguises.map(({ text }) => text)).size).toBe(3);
  expect(lens.disguise(puzzle, 1)).toEqual(disguises[0]);
  for (const position of [...disguises, lens.disguise(puzzle)]) {
    expect(counts(position)).toEqual(counts(lens.parse(puzzle)[0]));
    expect(lens.solutions(position.text).count).toBe("one");
  }
});

test("members, peers and premises name parts of the grid", () => {
  expect(lens.members("5r3c4")).toEqual(["r3c4", "5r3", "5c4", "5b2"]);
  expect(lens.peers("r1c1").join(" ")).toBe(
    "r1c2 r1c3 r1c4 r1c5 r1c6 r1c7 r1c8 r1c9 r2c1 r2c2 r2c3 r3c1 r3c2 r3c3 r4c1 r5c1 r6c1 r7c1 r8c1 r9c1",
  );
  const { step } = example("X-Wing");
  const bases = step.graph.sets.filter(({ role }) => role === "base").flatMap(({ members }) => members);
  expect(bases).toHaveLength(2);
  expect(lens.premises(step)).toEqual(bases.sort());
});

describe("files", () => {
  const rows = fresh.text.replace(/.{9}/g, "$&\r\n");
  const titled = `Grille d'été\r\n${rows}`;
  const wide = (text) => Buffer.from(text, "utf16le");
  const windows = (text) => Buffer.from(text.replaceAll("…", "\x85").replaceAll("–", "\x96"), "latin1");

  test.each([
    ["UTF-8", Buffer.from(titled)],
    ["UTF-8 with a mark", Buffer.from(`\ufeff${titled}`)],
    ["UTF-16LE", wide(titled)],
    ["UTF-16BE", wide(titled).swap16()],
    ["UTF-16LE with a mark", wide(`\ufeff${titled.replaceAll("...", "…")}`)],
    ["UTF-16BE with a mark", wide(`\ufeff${titled.replaceAll("...", "…")}`).swap16()],
    ["Windows-1252 with an accented title", windows(titled)],
  ])("%s gives its puzzle", (_, bytes) => {
    expect(lens.parse(lens.decode_text(bytes))).toEqual([fresh]);
  });

  test.each([
    ["Windows-1252 with ellipses", windows(titled.replaceAll("...", "…"))],
    ["Windows-1252 with en dashes", windows(fresh.text.replaceAll(".", "–"))],
    ["Windows-1252 with middle dots", windows(rows.replaceAll(".", "·"))],
    ["Windows-1252 with no-break spaces", windows(rows.replace(/[\d.]/g, "$&\xa0"))],
  ])("%s is told to be saved as UTF-8", (_, bytes) => {
    expect(() => lens.parse(lens.decode_text(bytes))).toThrow("Save the file as UTF-8");
  });

  test("UTF-16 without a mark comes back without its NULs", () => {
    expect(lens.decode_text(wide(rows))).toBe(rows);
  });

  test.each([
    ["picture", "\x89PNG\r\n"],
    ["archive", "PK\x03\x04"],
  ])("any %s is refused by name", (name, start) => {
    expect(failure(() => lens.decode_text(windows(start + rows)))).toEqual({
      code: "unsupported",
      id: `${name}-not-text`,
      message: expect.stringContaining(name),
    });
  });
});

test("a short aim has fewer hard steps and the same rating, and an outlook is added only on request", () => {
  const { puzzle } = lens.generate({ seed: 3, band: "master" });
  const basics = lens
    .techniques()
    .flatMap(({ id, band }) => (band === "easy" || band === "medium" ? [id] : []));
  const hardSteps = ({ steps }) => steps.filter(({ technique }) => !basics.includes(technique)).length;
  const [easiest, lean] = [undefined, "lean"].map((aim) => lens.solve(puzzle.text, { aim }));
  expect(hardSteps(lean)).toBeLessThan(hardSteps(easiest));
  expect([lean.status, lean.rating]).toEqual(["solved", easiest.rating]);
  expect(failure(() => lens.solve(puzzle.text, { aim: "fastest" })).code).toBe("option");
  expect(lens.find_steps(puzzle.text, { limit: 1 })[0]).not.toHaveProperty("outlook");
  expect(lens.find_steps(puzzle.text, { limit: 1, outlook: true })[0].outlook.placed).toBeGreaterThan(0);
});
