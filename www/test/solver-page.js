// How the tests find their way around the solver page.

import { expect } from "vitest";
import { open } from "./browser.js";

export const linkTo = (puzzle) => `#p=${encodeURIComponent(puzzle)}`;

export async function openSolver(url, device) {
  const page = await open(url, device);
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
    choose: (name) => page.getByRole("radio", { name }).check(),
    /** What a screen reader is told about a cell such as "r3c4". */
    cell: ([, row, , column]) =>
      expect.poll(() =>
        page
          .locator(`#board tbody tr:nth-child(${row}) td`)
          .nth(column - 1)
          .textContent(),
      ),
    grid: () => page.locator("#board tbody").textContent(),
    async paste(text) {
      await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
      await solver.box.focus();
      await page.keyboard.press("ControlOrMeta+A");
      await page.keyboard.press("ControlOrMeta+V");
    },
  };
  await solver.title.waitFor();
  return solver;
}
