// How the tests find their way around the solver page.

import { expect } from "vitest";
import { open, placeOf } from "./browser.js";

export const CLASSIC = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

export const linkTo = (puzzle) => `#p=${encodeURIComponent(puzzle)}`;

export const TALL_PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** What a newcomer cannot be expected to know. */
export const NOTATION = /r\d+c\d|candidate|given|link|house/i;

/** The names of all the controls that are on show, scrolled to or not. */
export function controlsOn(page) {
  return page
    .locator("a, button, input, select, textarea, summary")
    .filter({ visible: true })
    .evaluateAll((controls) =>
      controls.map((it) => it.ariaLabel ?? (it.closest("label") ?? it).textContent.trim()),
    );
}

export async function openDoor(device = TALL_PHONE) {
  const page = await open("", device);
  await page.locator("body:not(.loading)").waitFor();
  return partsOf(page, device);
}

export async function openSolver(url, device) {
  return solverIn(await open(url, device), device);
}

/** A first visit goes on from the front door to the full view. */
export async function solverIn(page, device) {
  const solver = partsOf(page, device);
  await page.locator("body:not(.loading)").waitFor();
  if (await page.locator("#door").isVisible()) await solver.press("Full view");
  await solver.title.waitFor();
  return solver;
}

export function partsOf(page, device) {
  const card = page.getByRole("region", { name: "Step", exact: true });
  const solver = {
    page,
    card,
    canvas: page.locator("#board canvas"),
    title: card.getByRole("heading"),
    sentence: card.locator(".lens-sentence:visible"),
    notice: page.getByRole("alert"),
    box: page.getByRole("textbox", { name: "Puzzle" }),
    press: (name) => page.getByRole("button", { name, exact: true }).click(),
    choose: (name) => page.getByRole("radio", { name, exact: true }).check(),
    /** What a screen reader is told about a cell such as "r3c4". */
    cell: ([, row, , column]) =>
      expect.poll(() =>
        page
          .locator(`#board tbody tr:nth-child(${row}) td`)
          .nth(column - 1)
          .textContent(),
      ),
    grid: () => page.locator("#board tbody").textContent(),
    /** Taps a pencil mark's place on a phone, and clicks it elsewhere. */
    async touch(mark, modifiers) {
      const [{ x, y }, { width }] = [placeOf(mark), await solver.canvas.boundingBox()];
      const how = { position: { x: x * width, y: y * width }, modifiers };
      await (device?.hasTouch ? solver.canvas.tap(how) : solver.canvas.click(how));
    },
    /** Opens the card, with its other formats unfolded. */
    async shareInForum() {
      await solver.press("Share");
      await solver.press("A forum or chat");
      await page.getByText("GIF, SVG and text").click();
    },
    /** A phone may show a step in close-up, where the marks are not in their usual places. */
    async showWholeGrid() {
      await page.evaluate(() => new Promise(requestAnimationFrame));
      for (const on of await page.getByRole("button", { name: "Close-up", pressed: true }).all())
        await on.click();
    },
    async hover(mark) {
      const [{ x, y }, { width }] = [placeOf(mark), await solver.canvas.boundingBox()];
      await solver.canvas.hover({ position: { x: x * width, y: y * width } });
    },
    select: (cell, modifiers) => solver.touch(`5${cell}`, modifiers),
    async enter(mark) {
      await solver.select(mark.slice(1));
      await solver.press(mark[0]);
    },
    async paste(text) {
      await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
      await solver.box.focus();
      await page.keyboard.press("ControlOrMeta+A");
      await page.keyboard.press("ControlOrMeta+V");
    },
  };
  return solver;
}
