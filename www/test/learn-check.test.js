// The build check must fail for each kind of damage, and the symmetries must keep a position's logic.

import { disguise, find_steps, init, parse, techniques } from "sudoku-lens";
import { expect, test, vi } from "vitest";
import { verifiedExample } from "../plugins/learn/bank.ts";
import { buildCourse } from "../plugins/learn/course.ts";
import { readSources } from "../plugins/learn/sources.ts";
import { marksOf } from "../src/learn/marks.js";
import { Round } from "../src/learn/round.ts";

// Drawing is most of a build's time, and no part of the check.
vi.mock("sudoku-lens", async (original) => {
  const lens = await original();
  return { ...lens, render: () => "<svg/>", find_steps: vi.fn(lens.find_steps) };
});

await init();
const { shelves } = readSources();

test("the course has an index, the foundations and a page for every technique", () => {
  const { pages } = buildCourse(readSources());
  const wanted = ["", "links/", "glossary/", ...techniques().map(({ id }) => `${id}/`)];
  expect([...pages.keys()]).toEqual(expect.arrayContaining(wanted));
});

function problemsAfter(damage) {
  const sources = readSources();
  damage(sources);
  try {
    buildCourse(sources);
    return [];
  } catch (error) {
    return error.message.split("\n").slice(1);
  }
}

test("the check names each lesson that disagrees with the solver", () => {
  const problems = problemsAfter(({ lessons, shelves }) => {
    delete lessons.guess;
    lessons["y-wing"] = lessons["xy-wing"];
    shelves.swordfish.examples[0] = shelves.jellyfish.examples[0];
    shelves.claiming.examples[0].conclusions = "-1r1c1";
    // There is nothing to mend, so the pattern stays whole.
    const [miss] = shelves["naked-quad"].nearMisses;
    miss.change = "mend";
    shelves["hidden-quad"].practice[0] = ".".repeat(81);
    lessons.bug += "\nSo r1c1 is 5.\n";
    lessons["s-wing"] = lessons["s-wing"].replace("## Why it works", "");
    lessons["l-wing"] += "\n::: example Doubly Linked L-Wing\n";
  });
  expect(problems).toEqual(
    expect.arrayContaining(
      [
        /^guess: the technique has no lesson/,
        /^y-wing: the lesson has no technique/,
        /^swordfish: the example .* is stored as Jellyfish/,
        /^claiming: the example .* is stored as/,
        /^naked-quad: the near miss .* still shows the technique/,
        /^hidden-quad: practice position 1 no longer shows/,
        /^bug: its text names r1c1/,
        /^s-wing: it has no "## Why it works"/,
        /^l-wing: the bank has no unused example/,
      ].map((pattern) => expect.stringMatching(pattern)),
    ),
  );
});

test("the check fails when the solver stops finding an example", () => {
  const [example, other] = shelves["w-wing"].examples;
  const { step } = verifiedExample("w-wing", other);
  find_steps.mockReturnValueOnce([step]);
  expect(() => verifiedExample("w-wing", example)).toThrow("no longer finds the example");
});

test("the check finds broken links and anchors", () => {
  const problems = problemsAfter(({ lessons }) => {
    lessons.bug += "\n[a](y-wing) [b](glossary#nothing) [c](/learn/aic/) [d](glossary#house)\n";
  });
  expect(problems).toEqual(
    ["../y-wing/", "../glossary/#nothing", "/learn/aic/"].map(
      (link) => `learn/bug/: the link "${link}" is broken`,
    ),
  );
});

test("a disguised position looks new and has as many answers", () => {
  let seed = 0;
  for (const id of ["hidden-single", "x-wing", "w-wing", "xy-chain", "avoidable-rectangle", "als-xz"])
    for (const mined of shelves[id].practice) {
      const answers = (puzzle) =>
        new Set(
          find_steps(puzzle, { techniques: [id] }).flatMap((step) => [
            ...step.placements,
            ...step.eliminations,
          ]),
        ).size;
      const fresh = disguise(mined, seed++).text;
      expect(fresh).not.toBe(parse(mined)[0].text);
      expect(marksOf(parse(fresh)[0]).length).toBe(marksOf(parse(mined)[0]).length);
      expect(answers(fresh)).toBe(answers(mined));
    }
});

test.each([
  ["als-xz", "remove", "eliminations", [/must stay/, /is false, but/]],
  ["hidden-single", "place", "placements", [/does turn out to be/, /is not \d in the solution/]],
])(
  "%s practice accepts every real answer, and gives each other mark a reason",
  (id, task, field, reasons) => {
    const [puzzle] = shelves[id].practice;
    const round = new Round(puzzle, id, task);
    const real = new Set(find_steps(puzzle, { techniques: [id] }).flatMap((step) => step[field]));
    const verdicts = marksOf(round.position).map((mark) => [mark, round.objection(mark)]);
    expect(new Set(verdicts.filter(([, reason]) => !reason).map(([mark]) => mark))).toEqual(real);
    for (const reason of reasons) expect(verdicts.join("\n")).toMatch(reason);
  },
);

test("every practice position has an answer of the kind that its page asks for", () => {
  const { pages } = buildCourse(readSources());
  const unanswerable = techniques()
    .filter(({ family }) => family !== "Last resorts")
    .filter(({ id }) => {
      const [, task] = /data-task="(\w+)"/.exec(pages.get(`${id}/`).main);
      return shelves[id].practice.some((puzzle) => !new Round(puzzle, id, task).steps.length);
    });
  expect(unanswerable).toEqual([]);
});
