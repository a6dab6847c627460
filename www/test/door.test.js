// A first visit: the front door, and where each of its ways leads.

import { encode, render, write } from "sudoku-lens";
import { expect, test } from "vitest";
import { example } from "../../web/test/examples.js";
import { expectAccessible, LAPTOP, open, SITE, textOf } from "./browser.js";
import { CLASSIC, controlsOn, linkTo, NOTATION, openDoor, partsOf, TALL_PHONE } from "./solver-page.js";

const chain = example("XY-Chain");
const viewOf = (page) => expect.poll(() => page.locator("html").getAttribute("data-view"));
const screenshotOf = (puzzle) => ({
  name: "a.svg",
  mimeType: "image/svg+xml",
  buffer: Buffer.from(render(puzzle)),
});

/** Opens the door with the wasm held up, until `release` is called. */
async function openWithoutWasm() {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  const prepare = (page) => page.route(/\.wasm$/, (route) => released.then(() => route.continue()));
  return { ...partsOf(await open("", { ...TALL_PHONE, prepare }), TALL_PHONE), release };
}

test("the door is whole without the wasm: a name, a diagram, few controls and no notation", async () => {
  const { page, box } = await openWithoutWasm();
  await textOf(page.getByRole("heading", { level: 1 })).toBe("Sudoku Lens");
  expect(await controlsOn(page)).toEqual([
    "Choose a screenshot",
    "Take a photo",
    "Puzzle",
    "Type it in",
    "Easy",
    "Medium",
    "Hard",
    "See the lessons",
    "Full view",
  ]);
  expect(await page.locator("#door img").evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
  expect(await page.locator("body").innerText()).not.toMatch(NOTATION);
  expect(await box.count()).toBe(1);
  const { y, height } = await page.getByRole("link", { name: "See the lessons" }).boundingBox();
  expect(y + height).toBeLessThan(TALL_PHONE.viewport.height);
});

test.each([
  ["a press", ({ press }) => press("Easy"), "Your move"],
  ["a paste", ({ paste }) => paste(CLASSIC), "Your move"],
  ["typing", ({ press }) => press("Type it in"), "Type in your puzzle"],
])("%s that comes before the wasm is carried out after it", async (_, act, expected) => {
  const door = await openWithoutWasm();
  await act(door);
  door.release();
  await textOf(door.title).toBe(expected);
  await viewOf(door.page).toBe("simple");
});

test("a screenshot that comes before the wasm is read after it", async () => {
  const { page, release } = await openWithoutWasm();
  await page.getByLabel("Choose a screenshot").setInputFiles(screenshotOf(CLASSIC));
  await textOf(page.locator("#door [role=status]")).toBe("Loading the solver…");
  release();
  await page.locator(".reading").waitFor();
});

test.each([
  [320, "light"],
  [1366, "dark"],
])("at %i px in a %s theme it fits, and axe finds nothing", async (width, colorScheme) => {
  const { page } = await openDoor({ viewport: { width, height: 640 }, colorScheme });
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
});

test("it stays until it is left, Back returns to it, and the simple view is remembered", async () => {
  const { page, paste, cell, box, notice } = await openDoor();
  await paste("not a puzzle");
  await notice.getByRole("button").waitFor();
  expect(await box.inputValue()).toBe("not a puzzle");
  await page.reload();
  await viewOf(page).toBe("door");
  await paste(CLASSIC);
  await viewOf(page).toBe("simple");
  await page.goBack();
  await viewOf(page).toBe("door");
  await page.goForward();
  await viewOf(page).toBe("simple");
  for (const arrive of [() => page.reload(), () => page.goto(SITE)]) {
    await arrive();
    await viewOf(page).toBe("simple");
    await cell("r1c1").toBe("5, given");
    expect(await box.count()).toBe(1);
  }
});

test("the full view is one press away, and is remembered", async () => {
  const { page, paste, press, cell } = await openDoor(LAPTOP);
  await paste(CLASSIC);
  await cell("r1c3").toBe("empty");
  await press("Full view");
  await cell("r1c3").toBe("candidates 1 2 4");
  await page.goto(SITE);
  await viewOf(page).toBe("full");
  await press("Simple view");
  await page.reload();
  await viewOf(page).toBe("simple");
});

test("links and posts open in the full view, and leave the choice of view as it was", async () => {
  const { page, paste, title } = await openDoor();
  await paste(CLASSIC);
  for (const arrive of [
    () => page.goto(`${SITE}#step=${encode(chain.puzzle, chain.step)}`),
    () => page.goto(SITE + linkTo(chain.puzzle)),
    () => paste(`${write(chain.puzzle, "grid")}\n${chain.step.notation}`),
  ]) {
    await viewOf(page).toBe("simple");
    await arrive();
    await viewOf(page).toBe("full");
    await title.waitFor();
    await page.goto(SITE);
  }
  await viewOf(page).toBe("simple");
});

test("a pasted grid of pencil marks opens in the full view", async () => {
  const { page, paste } = await openDoor();
  await paste(write(chain.puzzle, "grid"));
  await viewOf(page).toBe("full");
});

test("someone who has been here before has the view that they had, and no door", async () => {
  const prepare = (page) =>
    page.addInitScript(() => localStorage.setItem("sudoku-lens:settings", '{"theme":"dark"}'));
  const { page, title } = await openDoor({ ...LAPTOP, prepare });
  await textOf(title).toBe("XY-Chain");
  await viewOf(page).toBe("full");
});
