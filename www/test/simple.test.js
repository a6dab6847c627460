// The simple view: one digit for someone who is stuck, and a game from its start to its end.

import { apply, generate, next_digit, render, solutions, solve } from "sudoku-lens";
import { expect, test } from "vitest";
import { example } from "../../web/test/examples.js";
import { expectAccessible, LAPTOP, SITE, textOf } from "./browser.js";
import { CLASSIC, controlsOn, NOTATION, openDoor, TALL_PHONE } from "./solver-page.js";

const SINGLES = { techniques: ["full-house", "hidden-single", "naked-single"] };
const { solution } = solutions(CLASSIC);

/** The digits of a puzzle of that band, where the singles run out and the way on has that many steps or more. */
function stuck(band, steps) {
  for (let seed = 1; ; seed++) {
    const { puzzle } = generate({ seed, band });
    const { digits } = solve(puzzle.text, SINGLES).steps.reduce((at, step) => apply(at.text, step), puzzle);
    if (next_digit(digits).length >= steps) return digits;
  }
}

const titleOf = (way) => {
  const [digit, , row, , column] = way.at(-1).placements[0];
  return `${digit} goes in row ${row}, column ${column}`;
};

async function playing(puzzle, device = TALL_PHONE) {
  const solver = await openDoor(device);
  await solver.paste(puzzle);
  await textOf(solver.title).toBe("Your move");
  return solver;
}

test.each([
  ["a single", CLASSIC, 2],
  ["a long way", stuck("medium", 4), 3],
])(
  "from a chosen screenshot, the leading buttons reach %s's digit in a few taps",
  async (_, puzzle, most) => {
    const { page, card, title, sentence } = await openDoor();
    const picture = render(puzzle);
    await page
      .getByLabel("Choose a screenshot")
      .setInputFiles({ name: "a.svg", mimeType: "image/svg+xml", buffer: Buffer.from(picture) });
    await page.locator("dialog .lens-primary").tap();
    await textOf(title).toBe("Where to look");
    let taps = 1;
    for (; !(await title.innerText()).includes("goes in"); taps++) {
      expect(await page.locator("#step").innerText()).not.toMatch(NOTATION);
      await card.locator(".actions button", { hasText: /^Show me$|Skip to the digit/ }).tap();
    }
    expect(taps).toBe(most);
    await textOf(title).toBe(titleOf(next_digit(puzzle)));
    await textOf(sentence).toMatch(/So the green cell is \d\.$/);
  },
);

test("it has the board, a keypad, Hint and Undo, and axe finds nothing at any stage of a hint", async () => {
  const { page, press, title } = await playing(stuck("master", 2));
  expect(await controlsOn(page)).toEqual([
    ...["Puzzle", "Learn", "New", "Settings", "Full view"],
    ...[..."123456789", "Erase", "Undo", "Notes", "Hint"],
  ]);
  for (const name of ["Hint", "Show me", "Full view", "Hide this step", "Settings"]) {
    await expectAccessible(page);
    await press(name);
    await textOf(title).not.toBe("Searching…");
  }
  await page.getByText("Choose them one by one").click();
  await expectAccessible(page);
});

test("a hint goes back and forth, and writes only its digit, which one Undo takes back", async () => {
  const puzzle = stuck("medium", 2);
  const way = next_digit(puzzle);
  const [placed] = way.at(-1).placements;
  const { press, title, cell, grid } = await playing(puzzle);
  const before = await grid();
  for (const name of ["Hint", "Show me", "Next", "Back"]) await press(name);
  await textOf(title).toBe(`Step 1 of ${way.length}`);
  for (const _ of way) await press("Hint");
  await textOf(title).toBe(titleOf(way));
  expect(await grid()).toBe(before);
  await press("Write it in");
  await cell(placed.slice(1)).toBe(placed[0]);
  expect(await grid()).not.toContain("candidates");
  await press("Undo");
  await expect.poll(grid).toBe(before);
});

test("a hard step of the way can be explained a sentence at a time", async () => {
  const puzzle = example("XY-Chain").puzzle;
  const { press, sentence, card, paste } = await playing(CLASSIC);
  await paste(puzzle);
  const way = next_digit(puzzle);
  const index = way.findIndex(({ explanation }) => explanation.length > 2);
  for (const name of ["Hint", "Show me", ...Array(index).fill("Next")]) await press(name);
  await textOf(sentence).toContain("This takes a harder idea");
  for (const name of ["Show me why", "Explain"]) await press(name);
  await textOf(sentence).toBe(way[index].explanation[0].text);
  expect(await card.getByRole("button", { name: "Apply" }).count()).toBe(0);
  await press("Back to the hint");
  await textOf(sentence).toContain("This takes a harder idea");
});

test("a mistake is kept quiet until Hint, comes first, and the hint follows its mending", async () => {
  const { enter, press, title, sentence, cell } = await playing(CLASSIC);
  await enter("1r1c3");
  await cell("r1c3").toBe("1");
  await textOf(title).toBe("Your move");
  await press("Hint");
  await textOf(title).toBe("One thing first");
  await textOf(sentence).not.toMatch(NOTATION);
  await press("Take it out and go on");
  await textOf(title).toBe("Where to look");
  await cell("r1c3").toBe("empty");
});

test("a first note is the player's own, and no mistake", async () => {
  const { enter, press, title, cell } = await playing(CLASSIC);
  await press("Notes");
  await enter("4r1c3");
  await cell("r1c3").toBe("candidates 4");
  await cell("r1c4").toBe("empty");
  await press("Hint");
  await textOf(title).toBe("Where to look");
  await press("Undo");
  await cell("r1c3").toBe("empty");
});

test("the puzzle of the day is the same all day, comes back as it was played, and changes overnight", async () => {
  const prepare = (page) => page.clock.setFixedTime(new Date(2027, 0, 5, 9));
  const { page, press, grid, title } = await openDoor({ ...TALL_PHONE, prepare });
  const today = async () => {
    await press("New");
    await page
      .getByRole("group", { name: "Puzzle of the day" })
      .getByRole("button", { name: "Easy" })
      .click();
    await page.locator("dialog").waitFor({ state: "detached" });
  };
  for (const name of ["Easy", "Hint", "Show me", "Write it in"]) await press(name);
  await textOf(title).toBe("Your move");
  const played = await grid();
  await page.clock.setFixedTime(new Date(2027, 0, 6, 0, 1));
  await today();
  expect(await grid()).not.toBe(played);
  await page.clock.setFixedTime(new Date(2027, 0, 5, 23, 59));
  await today();
  expect(await grid()).toBe(played);
});

test("a new puzzle gives nothing away in the full view either, until its player wants that", async () => {
  const { page, press, title, grid, paste } = await openDoor(LAPTOP);
  await press("Full view");
  await press("New");
  await page.getByRole("group", { name: "By difficulty" }).getByRole("button", { name: "Medium" }).click();
  for (const arrive of [() => {}, () => page.reload(), () => page.goto(SITE)]) {
    await arrive();
    await textOf(title).toBe("Your move");
    expect(await page.locator("#lists").isVisible()).toBe(false);
    expect(await page.getByRole("radio", { name: "Digits" }).isChecked()).toBe(true);
    expect(await grid()).not.toContain("candidates");
  }
  await page.getByLabel("No spoilers").uncheck();
  await page.locator("#lists").waitFor();
  await paste(CLASSIC);
  await textOf(title).toContain("Single");
});

test("the end of a game gives its time and hints, which outlast a reload, its lessons and the next puzzle", async () => {
  const [puzzle, prepare] = [`..${solution.slice(2)}`, (page) => page.clock.install()];
  const { page, press, title, sentence, card, enter, grid } = await playing(puzzle, {
    ...TALL_PHONE,
    prepare,
  });
  await page.clock.runFor(90_000);
  for (const name of ["Hint", "Show me", "Write it in"]) await press(name);
  await page.reload();
  await enter(["5r1c1", "3r1c2"].find((mark) => !next_digit(puzzle)[0].placements.includes(mark)));
  await textOf(title).toBe("Solved");
  await textOf(sentence).toMatch(/^You solved it in 1 min \d+ s\. You took 1 hint\.$/);
  expect(await card.getByRole("link", { name: "Full House" }).getAttribute("href")).toBe("learn/full-house/");
  await press("Play the next puzzle");
  await expect.poll(grid).toContain("empty");
});

test.each(["simple", "full"])("at 740×360 the %s view shows the whole board and the keypad", async (view) => {
  const device = { viewport: { width: 740, height: 360 }, hasTouch: true };
  const { page, press } = await playing(CLASSIC, device);
  if (view === "full") {
    await press("Full view");
    await page.getByRole("radio", { name: "Digits" }).check();
  }
  for (const part of [page.locator("#board"), page.getByRole("group", { name: "Keypad" })]) {
    const { x, y, width, height } = await part.boundingBox();
    expect([x >= 0, y >= 0, x + width <= 740, y + height <= 360]).toEqual([true, true, true, true]);
  }
});
