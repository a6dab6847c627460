// A real Chromium, for the tests of the built site.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { chromium } from "playwright-core";
import { afterAll, expect, onTestFinished } from "vitest";
import { findChromium } from "../../scripts/setup.mjs";
import { SITE } from "./servers.js";

export { requested, SITE, serve } from "./servers.js";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, deviceScaleFactor: 2 };
export const LAPTOP = { viewport: { width: 1366, height: 680 } };

export const DEVICES = [
  ["laptop", LAPTOP],
  ["phone", PHONE],
];

const browser = await chromium.launch({ executablePath: await findChromium() });
afterAll(() => browser.close());

/** Opens a page in a fresh profile. The test fails on any console error that `tolerate` does not match. */
export async function open(url, { prepare, tolerate, ...device } = LAPTOP) {
  const context = await browser.newContext({
    reducedMotion: "reduce",
    // It would answer the requests that tests count or hold up.
    serviceWorkers: "block",
    permissions: ["clipboard-read", "clipboard-write"],
    ...device,
  });
  const page = await context.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  onTestFinished(async () => {
    await context.close();
    expect(errors.filter((error) => !tolerate?.test(error))).toEqual([]);
  });
  await prepare?.(page);
  await page.goto(new URL(url, SITE).href);
  return page;
}

export const textOf = (locator) => expect.poll(() => locator.innerText());

export async function expectAccessible(page) {
  await page.evaluate(AXE);
  const { violations } = await page.evaluate(() => axe.run());
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
}

/** Where a pencil mark such as "5r3c4" is, as shares of the canvas's width. */
export function placeOf([digit, , row, , column]) {
  const along = (cell, slot) => (44 + (cell - 1) * 100 + 21 + slot * 29) / 960;
  return { x: along(column, (digit - 1) % 3), y: along(row, Math.floor((digit - 1) / 3)) };
}

/** What the canvas shows behind a pencil mark: "blue", "gold", "red", "green" or "plain". Light theme only. */
export function toneOf(canvas, candidate) {
  return canvas.evaluate(async (element, { x, y }) => {
    await new Promise(requestAnimationFrame);
    const size = Math.round((element.width * 20) / 960);
    const patch = new OffscreenCanvas(size, size).getContext("2d");
    patch.drawImage(element, size / 2 - x * element.width, size / 2 - y * element.width);
    const { data } = patch.getImageData(0, 0, size, size);
    const mean = (channel) =>
      data.reduce((sum, value, at) => sum + (at % 4 === channel ? value : 0), 0) / size ** 2;
    const [red, green, blue] = [0, 1, 2].map(mean);
    if (blue - red > 70) return "blue";
    if (green - red > 50) return "green";
    if (red - blue > 14) return green - blue > 5 ? "gold" : "red";
    return "plain";
  }, placeOf(candidate));
}

export async function clickMark(canvas, candidate) {
  const [{ x, y }, { width }] = [placeOf(candidate), await canvas.boundingBox()];
  await canvas.click({ position: { x: x * width, y: y * width } });
}
