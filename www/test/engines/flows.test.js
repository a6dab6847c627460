// The main flows in the engines that the other tests do not use.

import { readFileSync } from "node:fs";
import { By, Key } from "selenium-webdriver";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { example } from "../../../web/test/examples.js";
import { SITE, serve } from "../servers.js";
import { launch, NAMES } from "./drivers.js";

const CLASSIC = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const STORY = readFileSync(new URL("../../sample/story.txt", import.meta.url), "utf8").trim();
const chain = example("XY-Chain");

const blog = await serve((_, response) =>
  response.writeHead(200, { "content-type": "text/html" }).end(
    `<!doctype html><script src="${SITE}embed.js"></script><body style="background:#111;color:#eee">
    <sudoku-lens id="story" story="${STORY}"></sudoku-lens>
    <sudoku-lens id="search" puzzle="${chain.puzzle}" technique="xy-chain"></sudoku-lens>`,
  ),
);

describe.each(NAMES)("in %s", (name) => {
  let driver;
  let stop;
  beforeAll(async () => {
    ({ driver, stop } = await launch(name));
  });
  afterAll(() => stop?.());

  const find = (selector) => driver.findElement(By.css(selector));
  const press = (text) =>
    driver
      .findElements(By.xpath(`//*[self::button or self::label][normalize-space()="${text}"]`))
      .then(async (found) => {
        const areShown = await Promise.all(found.map((control) => control.isDisplayed()));
        await found[areShown.indexOf(true)].click();
      });
  /** An element of the page, or of a host's shadow root. */
  const QUERY =
    "(arguments[1] ? document.querySelector(arguments[1])?.shadowRoot : document)?.querySelector(arguments[0])";
  const within = (selector, host, expression = "") =>
    driver.executeScript(`return ${QUERY}${expression}`, selector, host);
  const textOf = (selector, host) => expect.poll(() => within(selector, host, "?.textContent"));
  const cornerOf = (host) =>
    within("canvas", host, '?.getContext("2d").getImageData(3, 3, 1, 1).data.join()');

  const withControl = (key) =>
    driver.actions().keyDown(Key.CONTROL).sendKeys(key).keyUp(Key.CONTROL).perform();

  async function paste(text) {
    await driver.executeScript((copied) => {
      const source = Object.assign(document.createElement("textarea"), { id: "source", value: copied });
      document.body.prepend(source);
    }, text);
    await find("#source").click();
    for (const key of "ac") await withControl(key);
    await find("#puzzle").click();
    await withControl("v");
  }

  async function openSolver() {
    await driver.get(SITE);
    await find("body:not(.loading)");
    if (await find("#door").isDisplayed()) await find("#door-full").click();
  }

  test("the front door leads to a puzzle, and a hint to a digit", async () => {
    await driver.get(SITE);
    await press("Easy");
    await find("[data-view=simple]");
    await textOf("#step h2").toBe("Your move");
    await press("Hint");
    await textOf("#step h2").toBe("Where to look");
    await press("Show me");
    await textOf("#step .standing").toContain("So the green cell is");
    await press("Full view");
  });

  test("a pasted position is solved, drawn and explained", async () => {
    await openSolver();
    await paste(CLASSIC);
    await textOf(".verdict").toContain("Easy");
    await textOf("#step h2").toContain("Single");
    await expect.poll(cornerOf).toBe("255,255,255,255");
    await press("Explain");
    await textOf("#step .lens-count").toBe("1 / 1");
  });

  test("a digit that is typed survives a reload, and can then be undone", async () => {
    await openSolver();
    await paste(CLASSIC);
    await textOf(".verdict").toContain("Easy");
    await press("Digits");
    await find("#board canvas").click();
    await driver.actions().sendKeys("5").perform();
    const centre = "#board tbody tr:nth-child(5) td:nth-of-type(5)";
    await textOf(centre).toBe("5");
    await driver.navigate().refresh();
    await textOf(centre).toBe("5");
    await find('[aria-label="Undo"]').click();
    await textOf(centre).toContain("candidates");
  });

  test("the box for mending a bad paste shows all its lines", async () => {
    await openSolver();
    await paste(CLASSIC.replace(/.{9}/g, "$&\n").replace("195", "19"));
    await textOf("#notice").toContain("Row 2");
    expect(await within("#puzzle", null, ".clientHeight")).toBeGreaterThan(9 * 16);
  });

  test("a lesson draws its example and offers practice", async () => {
    await driver.get(`${SITE}learn/w-wing/`);
    await within("sudoku-lens", null, ".scrollIntoView()");
    await textOf("strong", "sudoku-lens").toBe("W-Wing");
    await within(".practice", null, ".scrollIntoView()");
    await press("Try it");
    await expect.poll(() => within(".practice canvas", null, "?.width ?? 0")).toBeGreaterThan(300);
  });

  test("the trainer deals an exercise, and has it again after a reload", async () => {
    await driver.get(`${SITE}train/#practise=x-wing`);
    await textOf(".hints").toContain("shaded");
    const dealt = await within(".exercise tbody", null, ".textContent");
    await driver.navigate().refresh();
    await textOf(".exercise tbody").toBe(dealt);
  });

  test("a dark blog on another origin plays a story and searches a puzzle", async () => {
    await driver.get(blog);
    await textOf("strong", "#story").toBe("The puzzle");
    await (await within('[aria-label="Next page"]', "#story")).click();
    await textOf(".pager", "#story").toBe("2 of 7");
    expect(await cornerOf("#story")).toBe("23,28,38,255");
    const frame = await within(".frame", "#story");
    expect(await driver.executeScript((it) => getComputedStyle(it).backgroundColor, frame)).toBe(
      "rgb(23, 28, 38)",
    );
    await within("#search", null, ".scrollIntoView()");
    await textOf("strong", "#search").toBe("XY-Chain");
  });
});
