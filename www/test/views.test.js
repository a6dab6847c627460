// The close-up, the strip and "What if", on the solver page and in an embed.

import { check, encode, find_steps } from "sudoku-lens";
import { expect, test } from "vitest";
import { example } from "../../web/test/examples.js";
import { element, visit } from "./blog.js";
import { expectAccessible, LAPTOP, PHONE, textOf, toneOf } from "./browser.js";
import { linkTo, openSolver } from "./solver-page.js";

const linkToStep = ({ puzzle, step }) => `#step=${encode(puzzle, step)}`;
const [wing, chain] = [example("XY-Wing"), example("XY-Chain")];
const pixelsOf = (canvas) =>
  canvas.evaluate(async (element) => {
    await new Promise(requestAnimationFrame);
    return element.toDataURL();
  });
const pressed = (page, name) =>
  expect.poll(() => page.getByRole("button", { name }).getAttribute("aria-pressed"));

test("a phone opens a small step as its close-up, and remembers a reader who wants the grid", async () => {
  const { page, canvas, press } = await openSolver(linkToStep(wing), PHONE);
  await pressed(page, "Close-up").toBe("true");
  await press("Close-up");
  await expect.poll(() => toneOf(canvas, wing.step.eliminations[0])).toBe("red");
  await page.reload();
  await pressed(page, "Close-up").toBe("false");
});

test("a laptop opens the grid, and choosing a cell to play in leaves the close-up", async () => {
  const { page, canvas, press } = await openSolver(linkToStep(wing), LAPTOP);
  await pressed(page, "Close-up").toBe("false");
  await press("Close-up");
  await pressed(page, "Close-up").toBe("true");
  await canvas.press("ArrowRight");
  await pressed(page, "Close-up").toBe("false");
});

test.each([
  ["no-preference", true],
  ["reduce", false],
])(
  "with the motion setting %s, the move to the close-up has frames between: %s",
  async (reducedMotion, moves) => {
    const { page } = await openSolver(linkToStep(wing), { ...LAPTOP, reducedMotion });
    await page.getByRole("button", { name: "Close-up" }).waitFor();
    const seen = await page.evaluate(async () => {
      // The clock advances by hand, so that a slow machine sees the same frames.
      let now = performance.now();
      performance.now = () => now;
      document.querySelector("[aria-label=Close-up]").click();
      const pictures = new Set();
      for (let frame = 0; frame < 8; frame++, now += 60) {
        await new Promise(requestAnimationFrame);
        pictures.add(document.querySelector("#board canvas").toDataURL());
      }
      return pictures.size;
    });
    expect(seen > 3).toBe(moves);
  },
);

test("the strip and the board light each other, and a tile leads to its sentence", async () => {
  const solver = await openSolver(linkToStep(chain), LAPTOP);
  const strip = solver.card.getByRole("img", { name: /laid out flat/ });
  await solver.press("Show as a strip");
  await strip.waitFor();
  await expectAccessible(solver.page);
  const [board, flat] = [await pixelsOf(solver.canvas), await pixelsOf(strip)];
  const box = await strip.boundingBox();
  let x = 0;
  const pointsAtATile = async () => {
    x += 10;
    await solver.page.mouse.move(box.x + x, box.y + 23);
    return (await pixelsOf(solver.canvas)) !== board;
  };
  await expect.poll(pointsAtATile, { interval: 1 }).toBe(true);
  await solver.page.mouse.down();
  await solver.page.mouse.up();
  await textOf(solver.sentence).toMatch(/^Suppose/);
  for (let back = 0; back < 2; back++) await solver.press("Previous sentence");
  await expect.poll(() => pixelsOf(strip)).toBe(flat);
  await solver.canvas.hover({ position: { x: 10, y: 10 } });
  await solver.hover(chain.step.graph.nodes[2].candidates[0]);
  await expect.poll(() => pixelsOf(strip)).not.toBe(flat);
});

test("an embed fetches the strip's build only when asked, and keeps its place in the walk-through", async () => {
  const fetched = [];
  const page = await visit(element({ step: encode(chain.puzzle, chain.step) }), {
    viewport: { width: 320, height: 700 },
    prepare: (tab) => tab.on("request", (request) => fetched.push(request.url())),
  });
  await page.getByRole("button", { name: "Explain" }).click();
  expect(fetched.filter((url) => url.includes("strips"))).toEqual([]);
  await page.getByRole("button", { name: "Show as a strip" }).click();
  const strip = page.getByRole("img", { name: /laid out flat/ });
  await expect.poll(async () => (await strip.boundingBox())?.height).toBeGreaterThan(200);
  await textOf(page.locator(".lens-sentence")).toBe(chain.step.explanation[0].text);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(320);
});

test("an embed takes its layout from its attribute, and names a wrong one", async () => {
  const step = encode(chain.puzzle, chain.step);
  const page = await visit(element({ step, layout: "strip" }) + element({ step, layout: "flat" }));
  await page.getByRole("img", { name: /laid out flat/ }).waitFor();
  await page.locator("sudoku-lens").last().scrollIntoViewIfNeeded();
  await textOf(page.getByRole("alert")).toContain('"layout" must be');
});

test("a supposition spreads round by round, survives a reload, and its contradiction can be applied", async () => {
  const solver = await openSolver(linkTo(chain.puzzle), LAPTOP);
  const [mark] = chain.step.eliminations;
  const question = `What if ${mark.slice(1)} is ${mark[0]}?`;
  await solver.choose("What if");
  await solver.touch(mark);
  await textOf(solver.title).toBe(question);
  await solver.page.reload();
  await textOf(solver.title).toBe(question);
  await expectAccessible(solver.page);
  await solver.press("Next round");
  await textOf(solver.page.locator(".rounds")).toMatch(/^Round 1 of/);
  await solver.page.getByRole("slider").press("End");
  await textOf(solver.sentence).toContain(`So ${mark.slice(1)} cannot be ${mark[0]}.`);
  await solver.press("Show as a step");
  await textOf(solver.title).toMatch(/^Contradiction Forcing/);
  await solver.press("Apply");
  await solver.cell(mark.slice(1)).not.toContain(mark[0]);
  await solver.press("Undo");
  await textOf(solver.title).toBe(question);
});

test("a finger asks for the way to a consequence, and both of a pair are followed until they agree", async () => {
  const solver = await openSolver(linkTo(wing.puzzle), PHONE);
  const [, , pivot, , , end] = wing.step.graph.nodes.map(({ candidates }) => candidates[0]);
  await solver.choose("What if");
  await solver.enter(pivot);
  await solver.press(`Try both digits of ${pivot.slice(1)}`);
  await solver.press("Next round");
  await textOf(solver.sentence).toMatch(/^Either way|^If /);
  await solver.enter(end);
  await textOf(solver.card.locator(".way")).toContain(end.slice(1));
});

test("asking why a true mark can go does not say that it is the answer", async () => {
  const solver = await openSolver(linkTo(chain.puzzle), LAPTOP);
  const [start, end] = [0, -1].map((place) => chain.step.graph.nodes.at(place).candidates[0]);
  const removable = find_steps(chain.puzzle, { techniques: ["forcing-net"] }).flatMap(
    (it) => it.eliminations,
  );
  await solver.touch(removable.includes(start) ? end : start);
  await textOf(solver.notice).toMatch(/^No step was found/);
  await solver.press("What if it is false?");
  await textOf(solver.title).toMatch(/^What if r.c. is not/);
});

test("a chain can be built from the links that are offered", async () => {
  const solver = await openSolver(linkTo(wing.puzzle), LAPTOP);
  const [first, ...rest] = wing.step.graph.nodes.map(({ candidates }) => candidates[0]);
  await solver.choose("Chain");
  await solver.touch(first);
  await solver.press("Show next links");
  for (const mark of rest) await solver.press(`${mark[0]} in ${mark.slice(1)}`);
  await textOf(solver.sentence).toContain(check(wing.puzzle, wing.step.notation).summary);
});
