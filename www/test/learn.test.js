// The built course, in a browser.

import { decode, find_steps, init, parse, solutions } from "sudoku-lens";
import { expect, test } from "vitest";
import { readSources } from "../plugins/learn/sources.ts";
import { cellIndex } from "../src/cell-names.js";
import { Round } from "../src/exercise/round.ts";
import { begin } from "../src/exercise/state.ts";
import { marksOf } from "../src/learn/marks.js";
import { spoken } from "../src/learn/names.ts";
import {
  clickMark,
  DEVICES,
  expectAccessible,
  LAPTOP,
  open,
  PHONE,
  placeOf,
  requested,
  SITE,
  textOf,
} from "./browser.js";

await init();

const NARROW = { viewport: { width: 320, height: 568 } };

const widthOf = (page) => page.evaluate(() => document.documentElement.scrollWidth);
const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();

async function puzzleIn(practice) {
  const link = await practice.getByRole("link", { name: /in the solver/ }).getAttribute("href");
  return new URLSearchParams(link.split("#")[1]).get("p");
}

async function goOn(practice) {
  const before = await puzzleIn(practice);
  await press(practice, "Go on");
  await expect.poll(() => puzzleIn(practice)).not.toBe(before);
}

/** Starts the practice if it has not begun, and works out its answers from the link that it offers to the solver. */
async function practise(page, technique) {
  const practice = page.locator(".practice");
  await practice.getByRole("button", { name: /Try it|Check/ }).waitFor();
  if (await practice.getByRole("button", { name: "Try it" }).count()) await press(practice, "Try it");
  const puzzle = await puzzleIn(practice);
  const steps = find_steps(puzzle, { techniques: [technique] });
  const right = steps.flatMap((step) => [...step.eliminations, ...step.placements]);
  const { solution } = solutions(puzzle);
  const wrong = marksOf(parse(puzzle)[0]).find((mark) => solution[cellIndex(mark.slice(1))] === mark[0]);
  return {
    practice,
    puzzle,
    right,
    wrong,
    canvas: practice.locator("canvas"),
    feedback: practice.locator(".feedback"),
  };
}

test("a learner steps through a lesson, practises, finishes it, and is remembered", async () => {
  const page = await open("learn/");
  await page
    .locator(".core")
    .getByRole("link", { name: /^W-Wing/ })
    .click();
  await textOf(page.locator("h1")).toBe("W-Wing");

  const figure = page.locator(".example").first();
  await figure.scrollIntoViewIfNeeded();
  const { step } = decode(await figure.locator("sudoku-lens").getAttribute("step"));
  await textOf(figure.locator("figcaption b")).toBe(step.summary);
  for (const { text } of step.explanation) {
    await figure.locator(".lens-controls button:has(path[d^='M9 5l7'])").click();
    await textOf(figure.locator(".lens-sentence")).toContain(text);
  }

  const { practice, canvas, feedback, right, wrong } = await practise(page, "w-wing");
  await press(practice, "Check");
  await textOf(feedback).toBe("Choose a candidate first.");
  await clickMark(canvas, wrong);
  await press(practice, "Check");
  await textOf(feedback).toMatch(new RegExp(`Not quite\\.\\s+${wrong[0]} in ${wrong.slice(1)} must stay`));
  await clickMark(canvas, wrong);
  await clickMark(canvas, right.at(-1));
  await press(practice, "Check");
  await textOf(feedback).toMatch(/^That is it: .*W-Wing/);
  await expectAccessible(page);
  await goOn(practice);

  await press(page, "Mark this lesson as done");
  expect(await page.evaluate(() => JSON.parse(localStorage["sudoku-lens:lessons"]))).toEqual({
    "w-wing": { done: true, solved: 1 },
  });
  await page.getByRole("link", { name: "Lessons", exact: true }).click();
  await textOf(page.locator("#resume")).toMatch(/1 of \d+ lessons done/);
  await textOf(page.locator(".family [data-lesson='w-wing']")).toContain("✓");
});

test.each(DEVICES)(
  "on a %s, positions solved in two tabs all count, on top of those that the release stored",
  async (_, device) => {
    const prepare = (page) =>
      page.addInitScript(() => {
        localStorage["sudoku-lens:lessons"] ??= '{"w-wing":{"done":true,"solved":4}}';
      });
    const older = await open("learn/w-wing/", { ...device, prepare });
    const newer = await older.context().newPage();
    await newer.goto(older.url());
    for (const page of [older, newer, older]) {
      const { practice, canvas, feedback, right } = await practise(page, "w-wing");
      await clickMark(canvas, right.at(-1));
      await press(practice, "Check");
      await textOf(feedback).toContain("Right!");
      await goOn(practice);
      if (page === newer)
        await expect.poll(() => puzzleIn(older.locator(".practice"))).toBe(await puzzleIn(practice));
    }
    await textOf(older.locator(".practice")).toContain("Positions solved: 7");
  },
);

test("practice works by keyboard with storage blocked", async () => {
  const prepare = (page) =>
    page.addInitScript(() =>
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("Blocked", "SecurityError");
        },
      }),
    );
  const page = await open("learn/als-xz/", { ...LAPTOP, prepare });
  const { practice, feedback, right } = await practise(page, "als-xz");
  const [digit, , row, , column] = right[0];
  await practice.getByRole("application").focus();
  // The first arrow puts the cursor in r1c1.
  for (const key of [...Array(+row).fill("ArrowDown"), ...Array(column - 1).fill("ArrowRight"), digit])
    await page.keyboard.press(key);
  await practice.getByRole("button", { name: "Check" }).press("Enter");
  await textOf(feedback).toContain("Right!");
  await textOf(practice).toContain("Positions solved: 1");
});

test("on a phone, a single is placed with a tap and the pad", async () => {
  const page = await open("learn/hidden-single/", PHONE);
  const { practice, canvas, feedback, right } = await practise(page, "hidden-single");
  const [digit, , row, , column] = right[0];
  const { width } = await canvas.boundingBox();
  const middle = (line) => ((line * 100 - 6) / 960) * width;
  await canvas.tap({ position: { x: middle(column), y: middle(row) } });
  await press(practice, digit);
  await press(practice, "Check");
  await textOf(feedback).toContain("Right!");
});

test("hints stay as more are given, name each set, and a shown answer does not count", async () => {
  const page = await open("learn/als-xz/");
  const { practice, feedback, puzzle, canvas, wrong } = await practise(page, "als-xz");
  const hints = practice.getByRole("list", { name: "Hints" }).getByRole("listitem");
  let given = await hints.allInnerTexts();
  for (const label of ["Hint", "Another hint", "A last hint"]) {
    await press(practice, label);
    const now = await hints.allInnerTexts();
    expect(now).toEqual([...given, expect.stringMatching(/\w/)]);
    given = now;
  }
  const [step] = new Round(puzzle, "als-xz").steps;
  const named = given[3].split("\n").map((line) => line.match(/r\dc\d/g));
  expect(named).toEqual(step.graph.sets.map(({ members }) => members));
  await clickMark(canvas, wrong);
  await press(practice, "Check");
  await textOf(feedback).toContain("Not quite.");
  expect(await hints.allInnerTexts()).toEqual(given);
  await press(practice, "Show the answer");
  await textOf(feedback).toContain("Here it is: ");
  await textOf(practice.locator(".lens-sentence")).toContain(step.reason);
  await textOf(practice).toContain("Positions solved: 0");
  await goOn(practice);
  expect(await hints.allInnerTexts()).toEqual([expect.stringContaining("to start you off")]);
});

test.each(["light", "dark"])(
  "a wrong answer has a picture, until the answer changes (%s)",
  async (colorScheme) => {
    const page = await open("learn/w-wing/", { ...NARROW, colorScheme });
    const { practice, feedback, canvas, wrong, right } = await practise(page, "w-wing");
    for (const mark of [wrong, right[0]]) await clickMark(canvas, mark);
    await press(practice, "Check");
    await textOf(feedback).toContain(`You are right about ${spoken(right[0])}.`);
    const picture = feedback.getByRole("img");
    await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
    expect(await picture.getAttribute("class")).toBe(`on-${colorScheme}`);
    expect(await widthOf(page)).toBe(NARROW.viewport.width);
    await expectAccessible(page);
    await clickMark(canvas, wrong);
    await textOf(feedback).toBe("");
  },
);

test("right marks that need different steps are each explained", async () => {
  const order = { technique: "als-xz", help: "named", purpose: "practice", others: [] };
  const kept = { "als-xz": { version: 1, ...begin(order, readSources().shelves["als-xz"].practice[0], 1) } };
  const prepare = (page) =>
    page.addInitScript((text) => localStorage.setItem("sudoku-lens:exercises", text), JSON.stringify(kept));
  const page = await open("learn/als-xz/", { ...LAPTOP, prepare });
  const { practice, feedback, canvas, right } = await practise(page, "als-xz");
  const marks = [...new Set(right)];
  for (const mark of marks) await clickMark(canvas, mark);
  await press(practice, "Check");
  await textOf(feedback).toMatch(/^Right!/);
  const reasons = practice.locator(".reasons");
  for (const mark of marks) await textOf(reasons).toContain(spoken(mark));
  const before = await practice.locator(".lens-sentence").innerText();
  await reasons.getByRole("button").last().click();
  await textOf(practice.locator(".lens-sentence")).not.toBe(before);
});

test("a double click is one press", async () => {
  const page = await open("learn/x-wing/");
  const { practice, canvas, wrong } = await practise(page, "x-wing");
  const [{ x, y }, { width }] = [placeOf(wrong), await canvas.boundingBox()];
  await canvas.dblclick({ position: { x: x * width, y: y * width } });
  await textOf(practice).toContain(`To remove: ${spoken(wrong)}`);
  for (const name of ["Hint", "Another hint", "A last hint"])
    await practice.getByRole("button", { name, exact: true }).dblclick();
  await textOf(practice.locator(".feedback")).toBe("");
  await page.getByRole("button", { name: "Mark this lesson as done" }).dblclick();
  await textOf(page.locator("#finish")).toContain("✓ Done");
});

test("practice says that it is loading, and can be tried again when it fails", async () => {
  const held = [];
  const prepare = (page) => page.route(/solver.*\.wasm/, (route) => held.push(route));
  const page = await open("learn/x-wing/#practice", { ...NARROW, prepare, tolerate: /ERR_FAILED/ });
  const practice = page.locator(".practice");
  await expect.poll(() => held.length).toBe(1);
  await textOf(practice).toBe("Loading the practice…");
  await held[0].abort();
  await textOf(practice.getByRole("alert")).toContain("could not be loaded");
  await page.unrouteAll();
  await press(practice, "Try again");
  await textOf(practice).toContain("Positions solved: 0");
});

test("an example that failed to load can be tried again", async () => {
  const prepare = (page) => page.route(/viewer.*\.wasm/, (route) => route.abort());
  const page = await open("learn/x-wing/", {
    ...NARROW,
    colorScheme: "dark",
    prepare,
    tolerate: /ERR_FAILED/,
  });
  const example = page.locator(".example").first();
  await example.scrollIntoViewIfNeeded();
  await press(example, "Try again");
  expect(await example.locator("img:visible").getAttribute("src")).toContain("-dark");
  await example.getByRole("button", { name: "Reload the page" }).waitFor();
  expect(await widthOf(page)).toBe(NARROW.viewport.width);
  await page.unrouteAll();
  await press(example, "Try again");
  await example.locator("canvas").waitFor();
  await expect.poll(() => page.getByRole("button", { name: "Try again" }).count()).toBe(0);
});

test("every page fits 320 px, and links back to the solver", async () => {
  // A picture's size is set by the page, and drawing them all would take a minute.
  const blank = { contentType: "image/svg+xml", body: '<svg xmlns="http://www.w3.org/2000/svg"/>' };
  const prepare = (page) => page.route("**/learn/**/*.svg", (route) => route.fulfill(blank));
  const page = await open("learn/", { ...NARROW, javaScriptEnabled: false, prepare });
  const lessons = (await page.locator("#order").getAttribute("data-order")).split(" ");
  for (const folder of ["", ...lessons.map((lesson) => `${lesson}/`)]) {
    await page.goto(`${SITE}learn/${folder}`);
    const solver = await page.getByRole("link", { name: "Solver", exact: true }).evaluate(({ href }) => href);
    expect([folder, await widthOf(page), solver]).toEqual([folder, NARROW.viewport.width, SITE]);
  }
}, 300_000);

test("an example opens in the solver, and reading one does not fetch the solver", async () => {
  requested.length = 0;
  const page = await open("learn/xy-chain/");
  const figure = page.locator(".example").first();
  await figure.scrollIntoViewIfNeeded();
  const link = await figure.getByRole("link", { name: "Open in the solver" }).getAttribute("href");
  const summary = await figure.locator("figcaption b").innerText();
  expect(requested.filter((path) => /solver.*\.wasm/.test(path))).toEqual([]);
  expect(link.startsWith(`${SITE}#step=`)).toBe(true);
  await page.goto(link);
  await textOf(page.locator("#step")).toContain(summary);
});

test("the index finds a lesson, and goes on along the route from the furthest that is done", async () => {
  const prepare = (page) =>
    page.addInitScript(() => localStorage.setItem("sudoku-lens:lessons", '{"x-wing":{"done":true}}'));
  const page = await open("learn/", { ...PHONE, prepare });
  expect(await page.getByRole("link", { name: "Continue the course" }).getAttribute("href")).toBe(
    "swordfish/",
  );
  await page.getByRole("searchbox").fill("aligned pair");
  await page.keyboard.press("Enter");
  await textOf(page.locator("h1")).toBe("Aligned Pair Exclusion");
  await textOf(page.locator("[rel=next]")).toContain("ALS-XZ");
  await textOf(page.locator("table.pairs")).toMatch(/survives.*struck by|struck by.*survives/s);
  expect((await page.locator(".practice").boundingBox()).y).toBeLessThan(2000);
});

test("the SK Loop's examples are two grids, and an overlapping ALS-XZ says that its supposition fails", async () => {
  const page = await open("learn/sk-loop/", { ...LAPTOP, javaScriptEnabled: false });
  const stored = await Promise.all(
    (await page.locator("sudoku-lens").all()).map((it) => it.getAttribute("step")),
  );
  expect(new Set(stored.map((step) => decode(step).position.givens)).size).toBe(2);
  await page.goto(`${SITE}learn/als-xz/`);
  expect(await page.locator("#overlapping-sets ~ .example").first().textContent()).toContain(
    "the supposition fails",
  );
});

test("a lesson reads with scripts off", async () => {
  const page = await open("learn/wxyz-wing/", { ...PHONE, javaScriptEnabled: false });
  const figure = page.locator(".example").first();
  const { step } = decode(await figure.locator("sudoku-lens").getAttribute("step"));
  expect(await figure.locator("img:visible").evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
  await figure.locator("summary").click();
  expect(await figure.locator("li").allInnerTexts()).toEqual(step.explanation.map(({ text }) => text));
});

test.each([
  ["", "light"],
  ["", "dark"],
  ["glossary/", "light"],
  ["eureka-notation/", "dark"],
  ["aligned-pair-exclusion/", "light"],
  ["als-xz/", "dark"],
])("learn/%s is accessible and fits a phone in the %s theme", async (path, colorScheme) => {
  const page = await open(`learn/${path}`, { ...PHONE, colorScheme });
  for (const start of await page.getByRole("button", { name: "Try it" }).all()) await start.click();
  for (const host of await page.locator("sudoku-lens, .practice").all()) {
    await host.scrollIntoViewIfNeeded();
    await host.locator("canvas").waitFor();
  }
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
});
