// The trainer, in a browser.

import { next_digit, read_sheet, solve } from "sudoku-lens";
import { expect, test } from "vitest";
import "../../web/test/examples.js";
import { roundOf } from "../src/exercise/state.ts";
import { marksOf } from "../src/learn/marks.js";
import { STAGES, taughtBy } from "../src/train/route.ts";
import { placeAt, UNTRAINED } from "../src/train/training.ts";
import { expectAccessible, LAPTOP, open, PHONE, SITE, textOf } from "./browser.js";
import { CLASSIC, linkTo, partsOf } from "./solver-page.js";
import { learnerOn, storedIn } from "./trainer-page.js";

const inView = async (page, part) => {
  const { y, height } = await part.boundingBox();
  return y >= 0 && y + height <= page.viewportSize().height + 1;
};

const storing = (training) => (page) =>
  page.addInitScript(
    (text) => {
      localStorage["sudoku-lens:training"] ??= text;
    },
    JSON.stringify({ version: 1, ...training }),
  );

const lastGame = async (page) => storedIn(page, `game:${(await storedIn(page, "resume")).game}`);

test.each([
  ["touch", PHONE],
  ["keyboard", LAPTOP],
])(
  "by %s, from the placement check through a sitting and a stage's puzzle to its review",
  async (_, device) => {
    const page = await open("train/", device);
    const learner = learnerOn(page, device.hasTouch);
    const heading = page.getByRole("heading", { level: 1 });
    await learner.press("Take the short check");
    await textOf(heading).toBe("Do you know this? Skyscraper");
    await expectAccessible(page);
    await learner.leave("Skip");
    await textOf(heading).toBe("Do you know this? Naked Pair");
    await learner.answer(await learner.current());
    await learner.leave("Go on");
    await textOf(heading).toBe("Do you know this? X-Wing");

    let exercise = await learner.leave("Skip");
    await textOf(heading).toBe("New: Naked Triple");
    const helps = [];
    while (exercise) {
      if (exercise.technique === "x-wing") helps.push(exercise.help);
      if (!exercise.outcome) await learner.answer(exercise);
      exercise = await learner.leave(exercise.outcome ? "Try one" : "Go on");
    }
    expect(helps).toEqual(["worked", "shown", "named", "named"]);
    await textOf(page.locator(".next")).toContain("You have learnt this stage");
    await textOf(page.getByRole("row", { name: /^X-Wing/ })).toContain("100%");
    await expectAccessible(page);

    await learner.press("Play the puzzle");
    const solver = partsOf(page, device);
    await textOf(solver.title).toBe("Your move");
    const { text } = read_sheet((await lastGame(page)).start).position;
    expect([2, 1].map((stage) => solve(text, { techniques: taughtBy(STAGES[stage]) }).status)).toEqual([
      "solved",
      "stuck",
    ]);
    const [own] = next_digit(text).at(-1).placements;
    const [digit, , row, , column] = own;
    if (device.hasTouch) await solver.enter(own);
    else {
      await page.keyboard.press("Tab");
      await solver.canvas.focus();
      for (const key of [...Array(row - 1).fill("ArrowDown"), ...Array(column - 1).fill("ArrowRight"), digit])
        await page.keyboard.press(key);
    }
    await solver.cell(own.slice(1)).toBe(digit);
    for (const name of ["One digit", "Show me"]) await learner.press(name);
    while (!(await solver.title.innerText()).includes("goes in")) await learner.press("Next");
    for (const name of ["Write it in", "Review my moves"]) await learner.press(name);

    await textOf(page.locator(".request")).toMatch(
      /^1 of 2 moves followed from the board, with no help\. 1 came after a hint\./,
    );
    await textOf(page.locator(".told")).toContain("You had help here.");
    await expectAccessible(page);
    const { moments } = await storedIn(page, "training");
    await learner.press("Try it");
    await page.getByRole("application").waitFor();
    expect((await learner.current(moments[0].technique)).puzzle).toBe(moments[0].puzzle);
    await learner.press("Train");
    await textOf(page.locator("main")).toContain("Review a game");
    await learner.press("Carry on");
    await textOf(page.locator(".request")).toContain("This is from one of your games.");
  },
  300_000,
);

test("a position, its hints and a miss outlast a reload and a visit to the solver, and are said in view", async () => {
  const page = await open("train/#practise=w-wing", PHONE);
  const learner = learnerOn(page, true);
  const hints = page.getByRole("list", { name: "Hints" }).getByRole("listitem");
  await learner.press("Hint");
  expect(await inView(page, hints.last())).toBe(true);
  const exercise = await learner.current("w-wing");
  const round = roundOf(exercise);
  await learner.pick(marksOf(round.position).find((mark) => !round.isRight(mark)));
  await learner.press("Check");
  expect(await inView(page, page.locator(".feedback p").first())).toBe(true);
  const before = await page.locator(".beside").innerText();
  await page.reload();
  await textOf(page.locator(".beside")).toBe(before);
  await learner.press("Open this position in the solver");
  await textOf(partsOf(page).title).toBe("Your move");
  await page.goBack();
  await textOf(page.locator(".beside")).toBe(before);
  await learner.press("Skip");
  await expect.poll(async () => (await storedIn(page, "training")).skills["w-wing"].attempts).toHaveLength(1);
});

test("a pattern is picked by its cells, with highlights and colours that are kept", async () => {
  const page = await open("train/#practise=xy-wing", PHONE);
  const learner = learnerOn(page, true);
  await page.getByText("Highlight", { exact: true }).tap();
  await page.getByLabel("Two-candidate cells").check();
  const [{ graph }] = roundOf(await learner.current("xy-wing")).steps;
  const marks = graph.nodes.map(({ candidates }) => candidates[0]);
  await page.getByRole("radio", { name: "Colour" }).check();
  await learner.pick(marks[0]);
  const { highlights, markup } = read_sheet((await learner.current("xy-wing")).sheet);
  expect([highlights.bivalue, JSON.stringify(markup)]).toEqual([true, expect.stringContaining(marks[0])]);
  await page.getByRole("radio", { name: "Pattern" }).check();
  const { width } = await page.locator("canvas").boundingBox();
  for (const [, row, , column] of new Set(marks.map((mark) => mark.slice(1))))
    await page
      .locator("canvas")
      .tap({ position: { x: ((column * 100 - 6) / 960) * width, y: ((row * 100 - 6) / 960) * width } });
  await learner.press("Check");
  await textOf(page.locator(".feedback")).toBe("Right! XY-Wing.");
});

test("someone who leaves the check for the beginning is not asked its question again", async () => {
  const page = await open("train/");
  const heading = page.getByRole("heading", { level: 1 });
  await page.getByRole("button", { name: "Take the short check" }).click();
  await textOf(heading).toContain("Do you know this?");
  await page.goBack();
  await page.getByRole("button", { name: "I am new to this" }).click();
  await textOf(heading).toBe("New: Full House");
});

test("two tabs show one sitting, and count it once", async () => {
  const page = await open("train/#sitting=today", { ...PHONE, prepare: storing(placeAt(UNTRAINED, 1, 0)) });
  const learner = learnerOn(page, true);
  await page.getByRole("application").waitFor();
  const other = await page.context().newPage();
  await other.goto(page.url());
  await other.getByRole("application").waitFor();
  await page.bringToFront();
  await learner.answer(await learner.current());
  await textOf(other.locator(".feedback")).toMatch(/^Right!/);
  await learnerOn(other, true).leave("Go on");
  await textOf(page.getByRole("heading", { level: 1 })).toBe("New: Pointing");
  expect((await storedIn(page, "training")).sitting.outcomes).toEqual(["right"]);
});

test("a backup carries the training to another browser", async () => {
  const page = await open(linkTo(CLASSIC), { ...LAPTOP, prepare: storing(placeAt(UNTRAINED, 4, 0)) });
  const { press } = partsOf(page);
  await press("Settings");
  const [download] = await Promise.all([page.waitForEvent("download"), press("Save a backup")]);
  const elsewhere = await open("");
  await elsewhere.getByLabel("Choose a screenshot").setInputFiles(await download.path());
  await elsewhere.getByRole("alert").getByRole("button").waitFor();
  await elsewhere.goto(`${SITE}train/`);
  await textOf(elsewhere.locator(".next h2")).toBe("5. Wings");
});

test("a later release's record is left alone, and a game that is not here is said to be so", async () => {
  const page = await open("train/#review=gone", {
    viewport: { width: 320, height: 568 },
    prepare: storing({ version: 2 }),
  });
  await textOf(page.getByRole("alert")).toBe("That game is not kept in this browser.");
  await page.getByRole("link", { name: "Go to the trainer" }).click();
  await page.getByRole("button", { name: "I am new to this" }).click();
  await textOf(page.getByRole("heading", { level: 1 })).toBe("New: Full House");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await page.goBack();
  await textOf(page.getByRole("alert")).toContain("not keeping your training");
  expect(await storedIn(page, "training")).toEqual({ version: 2 });
});
