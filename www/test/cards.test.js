// What both views share: how a card is read, the keys that follow it, and the settings.

import { apply, encode, generate, refute, solutions, solve, techniques } from "sudoku-lens";
import { expect, test } from "vitest";
import { example } from "../../web/test/examples.js";
import { cellName } from "../src/cell-names.js";
import { PHONE, SITE, textOf } from "./browser.js";
import { CLASSIC, linkTo, openSolver } from "./solver-page.js";

const chain = example("XY-Chain");
const chainLink = `#step=${encode(chain.puzzle, chain.step)}`;

/** A pencil mark that takes at least four steps to remove. */
function longQuestion() {
  for (let seed = 1; ; seed++) {
    const { puzzle } = generate({ seed, band: "master" });
    const basics = solve(puzzle.text, { techniques: ["hidden-single", "naked-single", "full-house"] }).steps;
    const { text, candidates } = basics.reduce((at, step) => apply(at.text, step), puzzle);
    const { solution } = solutions(text);
    const marks = candidates.flatMap((digits, cell) =>
      [...digits].filter((digit) => digit !== solution[cell]).map((digit) => digit + cellName(cell)),
    );
    const mark = marks.find((asked) => refute(text, asked).length >= 4);
    if (mark) return { puzzle: text, mark, steps: refute(text, mark) };
  }
}

test("the sentence comes before the buttons, which stay put from one sentence to the next", async () => {
  const { sentence, card, press } = await openSolver(chainLink);
  const top = async () => (await card.locator(".lens-controls").boundingBox()).y;
  const [first, text] = [await top(), await sentence.boundingBox()];
  expect(first).toBeGreaterThanOrEqual(text.y + text.height);
  for (const name of ["Explain", "Next", "Next", "Next"]) {
    await press(name);
    expect(await top()).toBe(first);
  }
});

test("notation and other views wait until they are asked for, and then stay", async () => {
  const { page, card, title } = await openSolver(chainLink);
  expect(await card.innerText()).not.toContain("=>");
  await card.getByText("Notation and other views").click();
  await textOf(card).toContain("=>");
  await expect
    .poll(() => page.evaluate(() => localStorage["sudoku-lens:settings"]))
    .toContain('"notation":true');
  await page.goto(SITE + linkTo(CLASSIC));
  await page.reload();
  await textOf(title).toContain("Single");
  expect(await card.getByRole("note", { name: "Notation" }).isVisible()).toBe(true);
});

test("a term and a technique explain themselves in a tap, and lead to a page that exists", async () => {
  const { page, card, notice } = await openSolver(chainLink, PHONE);
  for (const [name, meaning, href] of [
    ["XY-Chain", "fall like dominoes", "learn/xy-chain/"],
    ["candidates", "A digit that could still go in a cell.", "learn/glossary/#candidate"],
  ]) {
    await page.keyboard.press("Escape");
    await card.getByRole("button", { name, exact: true }).first().tap();
    await textOf(notice).toContain(meaning);
    expect(await notice.getByRole("link").getAttribute("href")).toBe(href);
  }
  await notice.getByRole("link").click();
  await textOf(page.locator(":target")).toBe("Candidate");
});

test("a cell's name lights its cell while it is pointed at", async () => {
  const { page, sentence, canvas } = await openSolver(chainLink);
  const picture = () =>
    canvas.evaluate((element) => new Promise(requestAnimationFrame).then(() => element.toDataURL()));
  const [one, other] = [0, -1].map((index) => sentence.locator(".cell-name").nth(index));
  const pictures = [await picture()];
  for (const name of [one, other]) {
    await name.hover();
    pictures.push(await picture());
  }
  expect(new Set(pictures).size).toBe(3);
  await page.mouse.move(0, 0);
  expect(await picture()).toBe(pictures[0]);
});

test("a long answer keeps its buttons on a phone, and Undo goes back through it to the question", async () => {
  const { puzzle, mark, steps } = longQuestion();
  const { page, touch, card, press } = await openSolver(linkTo(puzzle), PHONE);
  const purpose = card.locator(".purpose");
  await press("Hide this step");
  await touch(mark);
  for (const number of steps.keys()) {
    await textOf(purpose).toContain(`Step ${number + 1} of the ${steps.length}`);
    const { y, height } = await card.getByRole("button", { name: "Apply" }).boundingBox();
    expect(y + height).toBeLessThanOrEqual((await page.locator(".toolbar").boundingBox()).y);
    await press("Apply");
  }
  for (const number of [...steps.keys()].reverse()) {
    await press("Undo");
    await textOf(purpose).toContain(`Step ${number + 1} of the ${steps.length}`);
  }
});

test("after asking by keyboard, Right walks through the answer", async () => {
  const { page, canvas, card } = await openSolver(chainLink);
  const [digit, , row, , column] = chain.step.eliminations[0];
  await page.keyboard.press("Tab");
  await canvas.focus();
  for (const key of [...Array(row - 1).fill("ArrowDown"), ...Array(column - 1).fill("ArrowRight"), digit])
    await page.keyboard.press(key);
  await textOf(card.locator(".purpose")).toContain("This removes");
  await page.keyboard.press("ArrowRight");
  await textOf(card.locator(".lens-count")).toMatch(/^1 \//);
});

test("after a click on Notes the arrow keys move on the board, and H needs no focus", async () => {
  const { page, title, select, choose, cell } = await openSolver(linkTo(CLASSIC));
  await page.keyboard.press("h");
  await textOf(title).toBe("Hint: where to look");
  expect(await page.locator("#step").innerText()).not.toMatch(/finish|leads to/);
  await choose("Digits");
  await select("r1c3");
  await choose("Notes");
  for (const key of ["ArrowRight", "2"]) await page.keyboard.press(key);
  await cell("r1c4").toBe("candidates 6");
});

test("a level switches off the harder techniques, a box makes it one's own, and Reset brings all back", async () => {
  const { page, press } = await openSolver(linkTo(CLASSIC));
  const off = () => page.evaluate(() => JSON.parse(localStorage["sudoku-lens:settings"]).without);
  await press("Settings");
  const level = page.getByLabel("Techniques up to my level");
  expect(await page.locator("dialog").getByRole("checkbox").count()).toBe(0);
  await level.selectOption("medium");
  expect(await off()).toEqual(
    techniques().flatMap(({ id, band }) => (["easy", "medium"].includes(band) ? [] : [id])),
  );
  await page.getByText("Choose them one by one").click();
  await page.getByRole("checkbox", { name: "X-Wing", exact: true }).check();
  await textOf(level.locator(":checked")).toBe("My own choice");
  await press("Reset");
  expect(await off()).toEqual([]);
  await textOf(level.locator(":checked")).toBe("All techniques");
});
