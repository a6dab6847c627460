// Writing a story on the page, and reading it in a blog.

import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { decode, decode_story, render } from "sudoku-lens";
import { expect, test } from "vitest";
import { chain, element, visit } from "./blog.js";
import { clickMark, expectAccessible, LAPTOP, PHONE, textOf, toneOf } from "./browser.js";
import { linkTo, openSolver, solverIn } from "./solver-page.js";

const SAMPLE = readFileSync(new URL("../sample/story.txt", import.meta.url), "utf8").trim();
const TEXT = 'Start at the "two" <b>& follow</b> it.';
const nodes = chain.step.graph.nodes.map(({ candidates: [mark] }) => mark);
const clipboardOf = (page) => page.evaluate(() => navigator.clipboard.readText());
const fieldsOf = (link) => Object.fromEntries(new URLSearchParams(new URL(link).hash.slice(1)));

async function openStory(device) {
  const solver = await openSolver(`#story=${SAMPLE}&page=3`, device);
  const list = solver.page.getByRole("list", { name: "Pages of the story" });
  const listed = () => expect.poll(() => list.locator("b").allInnerTexts());
  return { ...solver, list, listed, text: solver.page.getByLabel("Text of this page") };
}

async function buildChain(marks) {
  const solver = await openSolver(linkTo(chain.puzzle));
  await solver.choose("Chain");
  for (const mark of marks) await clickMark(solver.canvas, mark);
  return solver;
}

async function downloaded(page, name) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name }).click(),
  ]);
  return readFileSync(await download.path());
}

test("a story with text, a chain built by hand and markup plays in a dark, narrow blog, by keyboard", async () => {
  const { page, press, choose, select, title } = await buildChain(nodes);
  await press("Explain");
  await textOf(title).toBe("XY-Chain");
  await press("Apply");
  await choose("Story");
  await press("From my moves");
  await page.getByLabel("Title", { exact: true }).fill("My chain");
  await press("Next page");
  await page.getByLabel("Text of this page").pressSequentially(TEXT);
  await choose("Colour");
  await select("r5c5");
  await press("Green");
  await page.reload();
  await expect.poll(() => page.getByLabel("Text of this page").inputValue()).toBe(TEXT);
  await expectAccessible(page);
  await press("Publish…");
  await press("Embed in a blog…");
  await page.getByLabel("Where will it go?").selectOption("element");
  const snippet = await page.getByLabel("Code to paste").inputValue();
  const [, told] = decode_story(/story="([^"]+)"/.exec(snippet)[1]).pages;
  expect(told.step.eliminations).toEqual(chain.step.eliminations);
  expect(told.markup.colors).toEqual([{ paint: 2, cells: ["r5c5"], marks: [] }]);

  const head = "<style>body { margin: 0; background: #111; color: #eee }</style>";
  const blog = await visit(snippet, { head, script: "", viewport: { width: 300, height: 700 } });
  const lens = blog.locator("sudoku-lens");
  await textOf(lens.locator("strong")).toBe("The puzzle");
  const tabTo = async (name) => {
    const control = lens.getByRole("button", { name, exact: true });
    for (let presses = 0; presses < 6 && !(await control.evaluate((it) => it.matches(":focus"))); presses++)
      await blog.keyboard.press("Tab");
  };
  await tabTo("Next page");
  await blog.keyboard.press("Enter");
  await textOf(lens.locator(".words p")).toBe(TEXT);
  await tabTo("Explain");
  await blog.keyboard.press("ArrowRight");
  await textOf(lens.locator(".lens-sentence")).toBe(chain.step.explanation[0].text);
  const pixelIn = (cell) =>
    lens.locator("canvas").evaluate((canvas, along) => {
      const at = ((44 + along * 100 - 92) / 960) * canvas.width;
      return [...canvas.getContext("2d").getImageData(at, at, 1, 1).data];
    }, cell);
  const [red, green] = await pixelIn(5);
  expect(green - red).toBeGreaterThan(10);
  expect(green).toBeLessThan(128);
  expect(await blog.evaluate(() => document.documentElement.scrollWidth)).toBe(300);
  await expectAccessible(blog);
});

test("a page's text reaches the address once typing pauses", async () => {
  const { page, text } = await openStory(LAPTOP);
  await text.fill("");
  await page.evaluate(() => {
    const { replaceState } = history;
    window.writes = 0;
    history.replaceState = (...entry) => {
      window.writes++;
      replaceState.apply(history, entry);
    };
  });
  await text.pressSequentially(TEXT);
  await expect.poll(() => decode_story(fieldsOf(page.url()).story).pages[2].text).toBe(TEXT);
  expect(await page.evaluate("writes")).toBeLessThan(TEXT.length / 4);
});

test("a story stays in sight beside a pasted post, and both outlast a reload", async () => {
  const { page, paste, text, list } = await openStory(LAPTOP);
  await text.fill(TEXT);
  const { position, step } = decode_story(SAMPLE).pages[2];
  await paste(`${position}\n${step.notation}\nOnce more:\n${step.notation}`);
  await page.reload();
  await textOf(page.getByRole("list", { name: "Moves of the post" })).toContain(step.name);
  await textOf(list).toContain(TEXT);
  await expectAccessible(page);
});

test("a question's answer waits, in the element and in its link", async () => {
  const page = await visit(element({ story: SAMPLE }));
  await page.getByRole("button", { name: "Next page" }).click();
  const link = page.getByRole("link", { name: "Open in the solver" });
  await textOf(page.locator("sudoku-lens strong")).toBe("What can you deduce here?");
  const solver = await openSolver(await link.getAttribute("href"));
  await textOf(solver.title).toBe("Your move");
  expect(await solver.page.locator("body").innerText()).not.toContain("W-Wing");
  await page.getByRole("button", { name: "Show the answer" }).click();
  await textOf(page.locator("sudoku-lens strong")).toBe("W-Wing");
  expect(fieldsOf(await link.getAttribute("href"))).toEqual({ story: SAMPLE, page: "2" });
});

test("a move that comes too early is flagged, and a dropped page comes back with Undo", async () => {
  const { page, press, title, list, listed } = await openStory(LAPTOP);
  await textOf(title).toBe("Finned X-Wing");
  const whole = await list.locator("b").allInnerTexts();
  await press("Earlier");
  await textOf(page.locator("#page .warning")).toContain("does not hold yet");
  await press("Later");
  await listed().toEqual(whole);
  expect(await list.innerText()).not.toContain("does not follow");
  await page.getByRole("button", { name: "Drop" }).dblclick();
  await listed().toHaveLength(whole.length - 1);
  await press("Undo that");
  await listed().toEqual(whole);
  await press("Discard");
  await press("Undo that");
  await listed().toEqual(whole);
});

test("Undo takes back a page's markup, and never wipes it by leaving the page", async () => {
  const { page, press, choose, select } = await openStory(LAPTOP);
  const coloured = async () => {
    await press("Publish…");
    await press("Link");
    await page.keyboard.press("Escape");
    return decode_story(fieldsOf(await clipboardOf(page)).story).pages[1].markup.colors[0].cells;
  };
  await press("Previous page");
  await choose("Colour");
  await select("r1c1");
  await press("Green");
  expect(await coloured()).toEqual(["r1c1", "r7c3", "r8c5"]);
  for (let undos = 0; undos < 2; undos++) await press("Undo");
  expect(await coloured()).toEqual(["r7c3", "r8c5"]);
});

test("two tabs that edit one story both keep their text", async () => {
  const first = await openStory(LAPTOP);
  const other = await first.page.context().newPage();
  await other.goto(first.page.url());
  const texts = [first.text, other.getByLabel("Text of this page")];
  const storedIn = (tab) => tab.evaluate(() => Object.values(localStorage).sort().join());
  for (const [index, text] of texts.entries()) {
    await text.fill(`Tab ${index}`);
    // A write takes a moment to reach the other tab, far less than a person takes.
    await expect.poll(async () => (await storedIn(other)) === (await storedIn(first.page))).toBe(true);
  }
  for (const [index, tab] of [first.page, other].entries()) {
    await tab.reload();
    await expect.poll(() => texts[index].inputValue()).toBe(`Tab ${index}`);
  }
});

test("on a phone the whole text shows, and the Markdown comes with its pictures", async () => {
  const { page, press, text } = await openStory({ ...PHONE, viewport: { width: 320, height: 568 } });
  expect(await text.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await press("Publish…");
  const files = unzipSync(await downloaded(page, "Markdown with pictures"));
  const pictures = [...strFromU8(files["index.md"]).matchAll(/\]\((.+\.svg)\)/g)].map(([, file]) => file);
  expect(Object.keys(files)).toEqual(["index.md", ...pictures]);
});

test("a pasted post becomes a story in a click", async () => {
  const { page, press, paste, listed } = await openStory(LAPTOP);
  await press("Publish…");
  await press("Forum post");
  await page.keyboard.press("Escape");
  await paste(await clipboardOf(page));
  await press("Make a story of it");
  await listed().toEqual(["1. W-Wing", "2. Finned X-Wing", "3. ALS-XZ", "4. X-Wing", "5. XY-Wing"]);
});

test("a damaged story's link says so", async () => {
  const { notice } = await openSolver(`#story=${SAMPLE.slice(0, -20)}`);
  await textOf(notice).toContain("This story cannot be used");
});

test("a chain built by hand is what its link and its picture show", async () => {
  const { page, press } = await buildChain(nodes);
  await press("Share");
  await press("Link");
  expect(decode(fieldsOf(await clipboardOf(page)).step).step.graph).toEqual(chain.step.graph);
  expect(String(await downloaded(page, "SVG"))).toContain("<title>XY-Chain</title>");
});

test("an unfinished chain is shared as arrows", async () => {
  const { page, press } = await buildChain(nodes.slice(0, 3));
  await press("Share");
  await press("Embed in a blog…");
  const snippet = await page.getByLabel("Code to paste").inputValue();
  const [{ markup }] = decode_story(/story="([^"]+)"/.exec(snippet)[1]).pages;
  expect(markup.arrows.map(({ from, kind }) => [from, kind])).toEqual([
    [nodes[0], "strong"],
    [nodes[1], "weak"],
  ]);
});

test("the picture keeps the theme and the sentence", async () => {
  const stored = decode_story(SAMPLE).pages[2];
  const { page, press } = await openStory({ ...LAPTOP, colorScheme: "dark" });
  await press("Explain");
  await press("Share");
  expect(String(await downloaded(page, "SVG"))).toBe(
    render(stored.position, stored.step, { theme: "dark", sentence: 0 }),
  );
});

test("an embedded path is the one that Settings give", async () => {
  const settings = JSON.stringify({ without: ["w-wing"] });
  const prepare = (page) =>
    page.addInitScript((saved) => localStorage.setItem("sudoku-lens:settings", saved), settings);
  const { page, press } = await openSolver(linkTo(decode_story(SAMPLE).pages[0].position), {
    ...LAPTOP,
    prepare,
  });
  await textOf(page.locator(".verdict")).toContain("key step");
  await press("Share");
  await press("Embed in a blog…");
  await page.getByRole("combobox", { name: "Show" }).selectOption({ label: "The solve path" });
  const { pages } = decode_story(
    /story="([^"]+)"/.exec(await page.getByLabel("Code to paste").inputValue())[1],
  );
  const techniques = pages.flatMap(({ step }) => step?.technique ?? []);
  expect(techniques.length).toBeGreaterThan(0);
  expect(techniques).not.toContain("w-wing");
});

test("a link shared under No spoilers gives nothing away, after a reload either", async () => {
  const { page, press } = await openSolver(linkTo(chain.puzzle));
  await page.getByLabel("No spoilers").check();
  await press("Share");
  await press("Link");
  const reader = await openSolver(await clipboardOf(page));
  await textOf(reader.title).toBe("Your move");
  await reader.page.reload();
  await textOf((await solverIn(reader.page)).title).toBe("Your move");
  expect(await reader.page.evaluate(() => localStorage.getItem("sudoku-lens:settings"))).toBe(null);
});

test("`position` shows the grid and no step", async () => {
  const page = await visit(element({ puzzle: chain.puzzle, position: "true" }));
  await page.locator("canvas").waitFor();
  expect(await toneOf(page.locator("canvas"), chain.step.eliminations[0])).toBe("plain");
  expect(await page.getByRole("button").count()).toBe(0);
});
