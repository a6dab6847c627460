// Short paths, what a step buys, hints and questions, on the page.

import { apply, find_steps, generate, hints, init, refute, solutions, solve } from "sudoku-lens";
import { expect, test } from "vitest";
import { cellName } from "../src/cell-names.js";
import { clickMark, textOf, toneOf } from "./browser.js";
import { linkTo, openSolver } from "./solver-page.js";

await init();

const { puzzle } = generate({ seed: 3, band: "master" });
const BASIC = /single|full-house|pointing|claiming|^(naked|hidden)-(pair|triple|quad)/;
const keySteps = (aim) => solve(puzzle.text, { aim }).steps.filter(({ technique }) => !BASIC.test(technique));
const { steps } = solve(puzzle.text);
const basics = steps.slice(
  0,
  steps.findIndex(({ technique }) => !BASIC.test(technique)),
);
const stuck = basics.reduce((position, step) => apply(position.text, step), puzzle);

test("the lean path comes first, the others are a click away, and the rating stays", async () => {
  const { page, choose, press } = await openSolver(linkTo(puzzle.text));
  const listed = expect.poll(() => page.locator(".timeline > li > button b").allInnerTexts());
  const names = (aim) => keySteps(aim).map(({ name }) => name);
  expect(names("lean").length).toBeLessThan(names("easiest").length);
  await listed.toEqual(names("lean"));
  await choose("Easiest");
  await listed.toEqual(names("easiest"));
  await choose("Shortest");
  await listed.toEqual(names("shortest"));
  await page.locator(".timeline > li > button").last().click();
  await press("Apply");
  await page.reload();
  await textOf(page.locator(".verdict")).toContain("Master");
  await listed.not.toEqual(names("shortest"));
});

test("available steps say what they buy, best first, and one filter leaves the one-step solutions", async () => {
  const last = keySteps("lean").at(-1);
  const lean = solve(puzzle.text, { aim: "lean" }).steps;
  const before = lean.slice(
    0,
    lean.findIndex(({ notation }) => notation === last.notation),
  );
  const { text } = before.reduce((position, step) => apply(position.text, step), puzzle);
  const finishing = find_steps(text, { outlook: true }).filter(({ outlook }) => outlook.finishes);
  const { page, choose } = await openSolver(linkTo(text));
  await choose("Available now");
  await page.getByLabel("Best first").check();
  await textOf(page.locator(".ranked button").first()).toContain("finishes with");
  expect(await page.locator(".ranked button").count()).toBeGreaterThan(finishing.length);
  await page.getByLabel("One-step solutions").check();
  expect(await page.locator(".ranked button").count()).toBe(finishing.length);
});

test("Simpler and Stronger go along the hints", async () => {
  const { ladder, suggested } = hints(stuck.text);
  const { title, press } = await openSolver(linkTo(stuck.text));
  await press("Hide this step");
  await press("Hint");
  await press("Which technique?");
  await textOf(title).toBe(`Hint: ${ladder[suggested].name}`);
  const [there, back, by] = suggested > 0 ? ["Simpler", "Stronger", -1] : ["Stronger", "Simpler", 1];
  await press(there);
  await textOf(title).toBe(`Hint: ${ladder[suggested + by].name}`);
  await press(back);
  await textOf(title).toBe(`Hint: ${ladder[suggested].name}`);
});

test("a question is answered with steps that end on the mark that was asked about", async () => {
  const { solution } = solutions(stuck.text);
  const falseMarks = stuck.candidates.flatMap((marks, cell) =>
    [...marks].filter((digit) => digit !== solution[cell]).map((digit) => digit + cellName(cell)),
  );
  const asked = falseMarks.find((mark) => refute(stuck.text, mark).length > 1);
  const { length } = refute(stuck.text, asked);
  const { page, canvas, press, cell } = await openSolver(linkTo(stuck.text));
  await press("Hide this step");
  await clickMark(canvas, asked);
  for (let number = 1; number <= length; number++) {
    await textOf(page.locator(".purpose")).toContain(
      `Step ${number} of the ${length} that remove the ${asked[0]}`,
    );
    if (number === length) expect(await toneOf(canvas, asked)).toBe("red");
    await press("Apply");
  }
  await cell(asked.slice(1)).not.toContain(asked[0]);
});

test("a new puzzle's message is true with uniqueness off", async () => {
  const { page, press, notice } = await openSolver("");
  await press("Settings");
  await page.getByText("Choose them one by one").click();
  await page.getByLabel("Assume that the puzzle has one solution").uncheck();
  await press("Close");
  await press("New");
  await page.getByLabel("Technique", { exact: true }).selectOption("unique-rectangle");
  await press("Make one");
  await textOf(notice).toContain("switched off in Settings, so the path does without it");
});
