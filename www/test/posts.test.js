// A pasted forum post, stepped through on the page.

import { init, write } from "sudoku-lens";
import { expect, test } from "vitest";
import { example } from "../../web/test/examples.js";
import { expectAccessible, LAPTOP, PHONE, textOf, toneOf } from "./browser.js";
import { openSolver } from "./solver-page.js";

await init();

const [wing, chain] = [example("W-Wing"), example("XY-Chain")];
/** The chain with the row of its second cell mistyped. */
const mistyped = chain.step.notation.replace(
  /( - \S+?r)(\d)/,
  (_, lead, row) => lead + (((Number(row) + 3) % 9) + 1),
);
const POST = [
  write(wing.puzzle, "grid"),
  `1. ${wing.step.notation}; stte`,
  "And another puzzle:",
  write(chain.puzzle, "grid"),
  `2. ${mistyped}`,
  `3. <img src=x onerror=alert(1)> Sea Serpent => ${chain.step.signed}`,
].join("\n");

test.each([
  ["laptop", LAPTOP],
  ["narrow phone", { ...PHONE, viewport: { width: 320, height: 568 } }],
])("on a %s, each move of a post has its verdict and its picture", async (_, device) => {
  const { page, paste, press, title, card, canvas, showWholeGrid } = await openSolver("", device);
  await paste(POST);
  const listed = page.getByRole("list", { name: "Moves of the post" }).getByRole("button");
  await expect.poll(() => listed.count()).toBe(3);
  await textOf(title).toBe("W-Wing");
  await textOf(card).toMatch(/Singles .*finish the puzzle/);
  await showWholeGrid();
  expect(await toneOf(canvas, wing.step.eliminations[0])).toBe("red");

  await press("Next move");
  await textOf(title).toBe("This chain does not hold");
  await textOf(card).toContain(mistyped);
  await expectAccessible(page);
  await press("Show it mended");
  await textOf(title).toBe("XY-Chain");
  expect(await toneOf(canvas, chain.step.eliminations[0])).toBe("red");

  await listed.nth(2).click();
  await textOf(title).toBe("This move cannot be read");
  await textOf(card).toContain("<img src=x");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(device.viewport.width);
});

test("the keyboard steps through a post and closes it, which brings the path back", async () => {
  const { page, paste, title } = await openSolver("");
  await paste(POST);
  const pager = page.getByRole("region", { name: "Post" });
  await pager.getByRole("button", { name: "Next move" }).focus();
  for (const place of ["Move 2 of 3", "Move 3 of 3", "Move 3 of 3"]) {
    await page.keyboard.press("Enter");
    await textOf(pager).toContain(place);
  }
  await textOf(title).toBe("This move cannot be read");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect.poll(() => pager.isVisible()).toBe(false);
  expect(await page.getByRole("radio", { name: "Solve path" }).isVisible()).toBe(true);
  expect(await page.evaluate(() => document.activeElement.tagName)).toBe("CANVAS");
});
