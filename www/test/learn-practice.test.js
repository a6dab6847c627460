// What practice says of answers, and the parts that its hints name.

import { exercise, find_steps, init, peers, solutions, techniques } from "sudoku-lens";
import { expect, test } from "vitest";
import { readSources } from "../plugins/learn/sources.ts";
import { sharedHouses } from "../plugins/learn/traits/reading.js";
import { cellIndex } from "../src/cell-names.js";
import { objectionTo } from "../src/exercise/objection.ts";
import { partsOf } from "../src/exercise/parts.ts";
import { Round } from "../src/exercise/round.ts";
import { cellOf, digitsIn, marksOf } from "../src/learn/marks.js";

await init();
const { shelves } = readSources();
const ids = techniques().map(({ id }) => id);

const roundsOf = (id) => shelves[id].practice.map((puzzle) => new Round(puzzle, id));
const wrongMarksOf = (round) => marksOf(round.position).filter((mark) => !round.isRight(mark));

test.each([
  ["als-xz", "eliminations", [/must stay/, /is false, but/]],
  ["hidden-single", "placements", [/does turn out to be/, /is not \d in the solution/]],
])("%s practice accepts every real answer, and gives each other mark a reason", (id, field, reasons) => {
  const [round] = roundsOf(id);
  const real = new Set(find_steps(round.position.text, { techniques: [id] }).flatMap((step) => step[field]));
  expect(new Set(marksOf(round.position).filter((mark) => round.isRight(mark)))).toEqual(real);
  const texts = wrongMarksOf(round).map((mark) => objectionTo(round, mark).text);
  for (const reason of reasons) expect(texts.join("\n")).toMatch(reason);
});

test.each(["pointing", "x-wing", "w-wing", "xy-chain"])(
  "a wrong %s answer is met with an earlier technique, or with the solution's digit",
  (id) => {
    for (const round of roundsOf(id).slice(0, 3)) {
      const { solution } = solutions(round.position.text);
      for (const mark of wrongMarksOf(round)) {
        const { settledBy, revealed } = objectionTo(round, mark);
        if (settledBy) expect(ids.slice(0, ids.indexOf(id))).toContain(settledBy.step.technique);
        else expect(revealed).toBe(solution[cellIndex(cellOf(mark))] + cellOf(mark));
      }
    }
  },
);

test("an earlier technique is preferred to the solution's digit", () => {
  const [round] = roundsOf("uvwxyz-wing");
  const earlier = find_steps(round.position.text, { techniques: ["als-xz", "aic"] });
  const marks = earlier.flatMap(({ eliminations }) => eliminations).filter((mark) => !round.isRight(mark));
  expect(marks).not.toEqual([]);
  for (const mark of marks) expect(objectionTo(round, mark).settledBy, mark).toBeDefined();
});

test.each(["full-house", "hidden-single"])("a wrong %s is shown a rival in each of its houses", (id) => {
  for (const round of roundsOf(id))
    for (const mark of wrongMarksOf(round)) {
      const { hinted } = objectionTo(round, mark).view;
      const houses = new Set(hinted.flatMap((cell) => sharedHouses([cell, cellOf(mark)])));
      expect(houses.size, mark).toBe(3);
    }
});

test.each(["full-house", "hidden-single", "naked-single"])(
  "a wrong digit in a %s's own cell is shown what blocks it",
  (id) => {
    const round = new Round(exercise({ techniques: [id], seed: 1 }).position.text, id);
    const cell = cellOf(round.steps[0].placements[0]);
    const digit = [..."123456789"].find((it) => !digitsIn(round.position, cell).includes(it));
    const { text, view } = objectionTo(round, digit + cell);
    expect(text).toContain(`has that ${digit} already, in ${view.hinted[0]}`);
    expect(view.hinted.map((it) => round.position.digits[cellIndex(it)])).toEqual(
      view.hinted.map(() => digit),
    );
  },
);

test("every right mark has one proof, whose step removes it", () => {
  for (const round of roundsOf("als-xz")) {
    const right = marksOf(round.position).filter((mark) => round.isRight(mark));
    const proofs = round.proofsOf([...right, wrongMarksOf(round)[0]]);
    expect(proofs.flatMap(({ marks }) => marks).sort()).toEqual(right.sort());
    for (const { step, marks } of proofs) expect(step.eliminations).toEqual(expect.arrayContaining(marks));
  }
});

/** The parts of the step that each round's hints lead to. */
const hintedParts = (id) =>
  roundsOf(id).map(({ position, steps: [step] }) => ({ position, step, parts: partsOf(position, step) }));

test("every practice position's last hint names parts, no two alike", () => {
  for (const id of ids)
    for (const { parts } of hintedParts(id)) {
      const names = parts.map(({ name }) => name.trim());
      expect(names.length, id).toBeGreaterThan(0);
      expect(new Set(names).size, id).toBe(names.length);
      for (const cell of parts.flatMap(({ cells }) => cells)) expect(cell, id).toMatch(/^r\dc\d$/);
    }
});

test.each([
  ["xy-wing", 3],
  ["xyz-wing", 3],
  ["wxyz-wing", 4],
  ["uvwxyz-wing", 6],
])("in a hint for %s, the pivot sees every wing", (id, size) => {
  for (const { parts } of hintedParts(id)) {
    const [pivot, wings] = parts.map(({ cells }) => cells);
    expect(pivot.length + wings.length).toBe(size);
    for (const cell of pivot) expect(peers(cell)).toEqual(expect.arrayContaining(wings));
  }
});

test("hints tell a W-Wing's twins, and a Sue de Coq's line from its box", () => {
  for (const { position, parts } of hintedParts("w-wing")) {
    const [one, other] = parts[0].cells.map((cell) => digitsIn(position, cell));
    expect([one.length, one]).toEqual([2, other]);
  }
  for (const { parts } of hintedParts("sue-de-coq")) {
    const [crossing, line, box] = parts.map(({ cells }) => cells);
    expect(sharedHouses([...crossing, ...line]).join()).toMatch(/^[rc]\d$/);
    expect(sharedHouses([...crossing, ...box]).join()).toMatch(/^b\d$/);
  }
});

test("hints tell a corner from its tips, guardians from their pattern, and fins from their fish", () => {
  for (const { parts } of hintedParts("fireworks")) {
    const [[corner], tips] = parts.map(({ cells }) => cells);
    expect(tips.map((tip) => sharedHouses([corner, tip]).join()[0]).sort()).toEqual(["c", "r"]);
  }
  for (const { position, parts } of hintedParts("bivalue-oddagon")) {
    const digitCounts = parts.map(
      ({ cells }) => new Set(cells.flatMap((cell) => [...digitsIn(position, cell)])).size,
    );
    expect(digitCounts[0]).toBe(2);
    expect(digitCounts[1]).toBeGreaterThan(2);
  }
  for (const { step, parts } of hintedParts("kraken-fish")) {
    const crossed = step.graph.sets.find(({ role }) => role === "cover").members.map((name) => name.slice(1));
    const isCovered = (cell) => sharedHouses([cell]).some((house) => crossed.includes(house));
    expect(parts.map(({ cells }) => [...new Set(cells.map(isCovered))])).toEqual([[true], [false]]);
  }
});

test("X-Chain practice accepts what a chain removes when the solver lists it as a placement", () => {
  const placing = roundsOf("x-chain").flatMap((round) =>
    find_steps(round.position.text, { techniques: ["x-chain"] }).flatMap(({ placements }) =>
      placements.map((placed) => ({ round, placed })),
    ),
  );
  expect(placing.length).toBeGreaterThan(0);
  for (const { round, placed } of placing) {
    const rivals = peers(cellOf(placed)).map((cell) => placed[0] + cell);
    for (const mark of marksOf(round.position).filter((mark) => rivals.includes(mark))) {
      expect(round.isRight(mark)).toBe(true);
      expect(round.proofsOf([mark])[0].step.explanation.at(-1).targets).toContain(mark);
    }
    expect(round.isRight(placed)).toBe(false);
  }
});
