// How a long argument is told on the page.

import { encode } from "sudoku-lens";
import { expect, test } from "vitest";
import { example } from "../../web/test/examples.js";
import { textOf } from "./browser.js";
import { openSolver } from "./solver-page.js";

async function openExample(name) {
  const { puzzle, step } = example(name);
  return { step, ...(await openSolver(`#step=${encode(puzzle, step)}`)) };
}

test("a case says what it supposes, can be skipped, and is in the whole text", async () => {
  const { step, card, press, sentence } = await openExample("Cell Forcing Chain");
  const [first] = step.outline;
  await textOf(sentence).toBe(`${step.summary} ${step.reason}`);
  await press("Explain");
  for (let told = 0; told < first.first; told++) await press("Next");
  await textOf(card.locator(".lens-supposing")).toContain(`Supposing ${first.supposing}`);
  await press("Skip");
  await textOf(sentence).toBe(step.explanation[first.last + 1].text);
  await card.getByText("The whole explanation").click();
  const whole = await card.locator(".lens-outline").textContent();
  expect(step.explanation.filter(({ text }) => !whole.includes(text))).toEqual([]);
});

test("the notation's other style keeps the step, and is kept across a reload", async () => {
  const { step, page, card } = await openExample("Cell Forcing Chain");
  await card.getByText("Notation and other views").click();
  await card.locator(".restyle").click();
  await textOf(card.locator(".notation")).toContain(step.signed);
  await page.reload();
  await textOf(card.locator(".notation")).toContain(step.signed);
});

test("a long list of removals does not bury the reason", async () => {
  const { step, sentence } = await openExample("SK Loop");
  await textOf(sentence).toBe(`The ${step.eliminations.length} struck marks can go. ${step.reason}`);
});
