// Exercises without a browser: each way of answering, on fresh positions of every technique on the route.

import { exercise as deal, find_steps, solutions } from "sudoku-lens";
import { expect, test } from "vitest";
import "../../web/test/examples.js";
import { cellIndex } from "../src/cell-names.js";
import { hintsOf } from "../src/exercise/hints.ts";
import { cellsOfPattern, check, verdictOn } from "../src/exercise/judge.ts";
import { begin, chooseTool, giveUp, pressCell, pressMark, roundOf, takeHint } from "../src/exercise/state.ts";
import { marksOf } from "../src/learn/marks.js";
import { lessonsAbout } from "../src/learn/search.ts";
import { played } from "../src/train/game-review.ts";
import { ROUTE } from "../src/train/route.ts";

function fresh(technique, seed = 1, more = {}) {
  const { position } = deal({ techniques: [technique], seed });
  const start = begin(
    { technique, help: "named", purpose: "practice", others: [], ...more },
    position.text,
    1,
  );
  const round = roundOf(start);
  return { start, round, step: round.steps[0], position };
}

const after = (start, ...moves) => moves.reduce((exercise, move) => move(exercise), start);
const byCells = (cells) => [chooseTool("pattern"), ...cells.map(pressCell), check];
const isTrue = ({ text }, mark) => solutions(text).solution[cellIndex(mark.slice(1))] === mark[0];

test.each(ROUTE)(
  "%s is answered by its conclusion and by its cells, and starts with only a part shown",
  (technique) => {
    for (const seed of [1, 2]) {
      const { start, round, step, position } = fresh(technique, seed, { help: "shown" });
      expect(after(start, pressMark(round.answersOf(step)[0]), check).outcome).toBe("right");
      const [{ shaded }] = hintsOf(start).given;
      expect(shaded.length).toBeGreaterThan(0);
      if (round.task === "place") continue;
      const cells = cellsOfPattern(position, step);
      expect(after(start, ...byCells(cells)).outcome).toBe("right");
      expect(shaded.length).toBeLessThan(cells.length);
    }
  },
);

test("a chain is right when it removes something, is drawn until then, and refuses a link that fails", () => {
  const { start, step, position } = fresh("xy-chain");
  const nodes = step.graph.nodes.map(({ candidates }) => pressMark(candidates[0]));
  const begun = after(start, chooseTool("chain"), ...nodes.slice(0, 2));
  expect([verdictOn(begun).kind, check(begun).blemish]).toEqual(["unfinished", undefined]);
  const refused = marksOf(position)
    .map((mark) => pressMark(mark)(begun))
    .find(({ refusal }) => refusal);
  expect([refused.nodes, refused.refusal.verdict]).toEqual([begun.nodes, expect.stringMatching(/r\dc\d/)]);
  expect(after(begun, ...nodes.slice(2), check).outcome).toBe("right");
});

test("another technique's pattern is right, and is named, but does not count for the one that was dealt", () => {
  const { start, round, position } = fresh("xy-wing");
  const cellsOf = (step) => cellsOfPattern(position, step);
  const other = find_steps(position.text).findLast(
    (step) => !step.also.includes("xy-wing") && cellsOf(step).length > 3,
  );
  const answered = after(start, ...byCells(cellsOf(other)));
  expect(answered.outcome).toBe("other");
  expect(verdictOn(answered).proofs[0].step.technique).not.toBe(round.technique);
});

test("a pattern with a wrong cell is kept as far as it holds", () => {
  const { start, step, position } = fresh("x-wing");
  const [, ...three] = cellsOfPattern(position, step);
  const filled = `r${Math.floor(position.digits.search(/\d/) / 9) + 1}c${(position.digits.search(/\d/) % 9) + 1}`;
  const answered = after(start, ...byCells([...three, filled]));
  expect(verdictOn(answered)).toEqual({ kind: "no-pattern", held: three, stray: [filled] });
  expect([answered.outcome, answered.blemish]).toEqual([undefined, "helped"]);
});

test("a right answer does not undo a hint, luck or a mistake before it", () => {
  const { start, round, step, position } = fresh("w-wing");
  const others = marksOf(position).filter((mark) => !round.isRight(mark));
  const tried = (mark) => [pressMark(mark), check, pressMark(mark)];
  const [lucky, wrong] = [false, true].map((truth) =>
    others.find((mark) => isTrue(position, mark) === truth),
  );
  const outcomes = [[takeHint], tried(lucky), tried(wrong), [...tried(wrong), ...tried(lucky)], [giveUp]].map(
    (before) => after(start, ...before, pressMark(step.eliminations[0]), check).outcome,
  );
  expect(outcomes).toEqual(["helped", "lucky", "missed", "missed", "missed"]);
});

test("where no technique is named, any that is known is right, and the first hint names one", () => {
  const others = ["xy-chain", "als-xz", "aic"];
  const { start, round, step } = fresh("skyscraper", 2, { help: "mixed", others });
  const own = find_steps(start.puzzle, { techniques: ["skyscraper"] }).flatMap(
    ({ eliminations }) => eliminations,
  );
  const theirs = round.steps.flatMap(({ eliminations }) => eliminations).find((mark) => !own.includes(mark));
  expect(after(start, pressMark(theirs), check).outcome).toBe("other");
  expect([hintsOf(start).given, hintsOf(takeHint(start)).given[0].lines[0]]).toEqual([
    [],
    `Look for this: ${step.name}.`,
  ]);
});

test("a game's stalls are long for that player, and a hint counts against the next move only", () => {
  const stamps = [
    [0, 0],
    [20, 0],
    [40, 0],
    [300, 0],
    [310, 1],
    [330, 1],
    [350, 1],
    [360, 1],
  ];
  const trail = stamps.map(([seconds, hints]) => ({ seconds, hints }));
  const grounds = ["proven", "proven", "proven", "proven", "proven", "guess", "mistake"];
  const moves = grounds.map((it, at) => ({ index: at + 1, grounds: it }));
  expect(played(moves, trail).map(({ remark }) => remark)).toEqual([
    undefined,
    undefined,
    "stall",
    "hint",
    undefined,
    "guess",
    "mistake",
  ]);
  const slow = trail.map((_, at) => ({ seconds: at * 100 }));
  expect(played(moves, slow).filter(({ remark }) => remark === "stall")).toEqual([]);
});

test("lessons are found however their names are typed, and by name before their text", () => {
  const lessons = [
    { id: "swordfish", name: "Swordfish", idea: "An X-Wing of three lines." },
    { id: "x-wing", name: "X-Wing", idea: "Two lines." },
    { id: "simple-coloring", name: "Simple Colouring", idea: "" },
  ];
  const found = (query) => lessonsAbout(query, lessons).map(({ id }) => id);
  for (const query of ["xwing", "X-wing", " x wing "]) expect(found(query)).toEqual(["x-wing", "swordfish"]);
  expect([found("color"), found("zebra"), found(" ")]).toEqual([["simple-coloring"], [], []]);
});

test("any single is right where one is asked for, and a hint never repeats the opening help", () => {
  const { start, position } = fresh("full-house", 1, { help: "shown" });
  const singles = find_steps(position.text, { techniques: ["hidden-single"] });
  const other = singles.find(
    (step) =>
      !step.also.includes("full-house") &&
      !roundOf(start).steps.some(
        ({ technique, placements }) => technique === "full-house" && placements[0] === step.placements[0],
      ),
  );
  expect(after(start, pressMark(other.placements[0]), check).outcome).toBe("other");
  const lines = hintsOf(after(start, takeHint, takeHint, takeHint)).given.map((hint) => hint.lines[0]);
  expect(new Set(lines).size).toBe(lines.length);
});
