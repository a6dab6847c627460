// How the tests answer exercises, by touch or by keyboard alone.

import { expect } from "vitest";
import { roundOf } from "../src/exercise/state.ts";
import { placeOf } from "./browser.js";

export const storedIn = (page, name) =>
  page.evaluate((key) => JSON.parse(localStorage[key] ?? "{}"), `sudoku-lens:${name}`);

/** Presses Tab until the control has the focus. */
async function tabTo(control) {
  const hasFocus = () => control.evaluate((it) => it === document.activeElement);
  for (let tabs = 0; !(await hasFocus()); tabs++) {
    expect(tabs).toBeLessThan(120);
    await control.page().keyboard.press("Tab");
  }
}

/** Two taps closer than this are a double tap, whose second half the page ignores. */
const DOUBLE_TAP_MS = 500;

async function tapOnce(control) {
  await control.page().waitForTimeout(DOUBLE_TAP_MS);
  await control.tap();
}

export function learnerOn(page, isTouch) {
  const control = (name) =>
    page
      .getByRole("button", { name, exact: true })
      .or(page.getByRole("link", { name, exact: true }))
      .first();
  const learner = {
    async press(name) {
      if (isTouch) return tapOnce(control(name));
      await tabTo(control(name));
      await page.keyboard.press("Enter");
    },
    /** Picks a cell, and then a digit. The board's cursor must not have been moved yet. */
    async pick(mark, board = page.getByRole("application")) {
      const [digit, , row, , column] = mark;
      if (isTouch) {
        const [{ x, y }, { width }] = [
          placeOf(`5${mark.slice(1)}`),
          await page.locator("canvas").boundingBox(),
        ];
        await page.locator("canvas").tap({ position: { x: x * width, y: y * width } });
        return tapOnce(control(digit));
      }
      await tabTo(board);
      // The first arrow puts the cursor in r1c1.
      for (const key of [...Array(+row).fill("ArrowDown"), ...Array(column - 1).fill("ArrowRight"), digit])
        await page.keyboard.press(key);
    },
    current: async (place = "sitting") => (await storedIn(page, "exercises"))[place],
    /** Leaves the exercise with that button, and returns the next, if there is one. */
    async leave(name) {
      const { dealtAt } = await learner.current();
      await learner.press(name);
      await expect.poll(async () => (await learner.current())?.dealtAt).not.toBe(dealtAt);
      return learner.current();
    },
    async answer(exercise) {
      const round = roundOf(exercise);
      await learner.pick(round.answersOf(round.steps[0])[0]);
      await learner.press("Check");
      await expect.poll(() => page.locator(".feedback").innerText()).toMatch(/^Right! /);
    },
  };
  return learner;
}
