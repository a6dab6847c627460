// A pasted forum post, stepped through on the page.

import { apply, generate, init, solve, techniques, write } from "sudoku-lens";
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

const LOGGED = generate({ seed: 1, band: "expert" }).puzzle.text;
const { steps: logged } = solve(LOGGED);
const basics = techniques().flatMap(({ id, band }) => (["easy", "medium"].includes(band) ? [id] : []));
const hard = logged.filter(({ technique }) => !basics.includes(technique));
const logLine = (step) => `${step.name}: ${hard.includes(step) ? step.notation : `=> ${step.signed}`}`;

test("a log is read in a worker, folds its basics, and becomes a story in one press", async () => {
  const { page, paste, press, title } = await openSolver("", LAPTOP);
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    window.asked = "";
    Worker.prototype.postMessage = function (message, ...rest) {
      window.asked += JSON.stringify(message);
      return post.call(this, message, ...rest);
    };
  });
  await paste([LOGGED, ...logged.map(logLine)].join("\n"));
  await textOf(title).toBe(hard[0].name);
  expect(await page.evaluate("asked")).toContain("read_post");
  const list = page.getByRole("list", { name: "Moves of the post" });
  expect(await list.getByRole("button").count()).toBe(hard.length);
  await page.getByText(`All ${logged.length} moves hold.`).waitFor();
  await expectAccessible(page);
  await page.reload();
  await textOf(title).toBe(hard[0].name);
  await press("Make a story of it");
  await page.getByText(`Page 1 of ${hard.length + 1}`).waitFor();
});

test("a move that was read, and rests on an unproven one, is not headed as unreadable", async () => {
  const { paste, press, title, card } = await openSolver("", LAPTOP);
  const before = logged
    .slice(0, logged.indexOf(hard[0]))
    .reduce((text, step) => apply(text, step).text, LOGGED);
  const next = logged[logged.indexOf(hard[0]) + 1];
  await paste(`${before}\nSea Serpent => ${hard[0].signed}\n${next.notation}`);
  await textOf(title).toBe("This move cannot be read");
  await press("Next move");
  await textOf(card).toMatch(/only if an earlier one does/);
  await textOf(title).toBe("This move could not be judged");
});
