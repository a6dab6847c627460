// Exercises in a post, cards, the one file, paper and link previews.

import { mkdtempSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { decodeFrames } from "modern-gif";
import { change_sheet, encode_answers, find_steps, sheet_of, solutions } from "sudoku-lens";
import { expect, test } from "vitest";
import { parseHtml } from "../plugins/html.ts";
import * as snippets from "../src/embed/snippets.ts";
import { chain, element, embedding, stored, visit } from "./blog.js";
import { clickMark, expectAccessible, LAPTOP, open, PHONE, textOf, toneOf } from "./browser.js";
import { linkTo, openSolver } from "./solver-page.js";

const SAMPLE = readFileSync(new URL("../sample/story.txt", import.meta.url), "utf8").trim();
const nodes = chain.step.graph.nodes.map(({ candidates: [mark] }) => mark);
const { solution } = solutions(chain.puzzle);
const trueMark = nodes.find(([digit, , row, , column]) => solution[(row - 1) * 9 + (column - 1)] === digit);
const answers = encode_answers({ pages: [{ position: chain.puzzle, step: chain.step, question: true }] });

async function saved(page, name) {
  const pressed = page.getByRole("button", { name, exact: true }).click();
  const [download] = await Promise.all([page.waitForEvent("download"), pressed]);
  const file = join(mkdtempSync(join(tmpdir(), "shared ")), download.suggestedFilename());
  await download.saveAs(file);
  return file;
}

const sizeOf = (png) => [png.readUInt32BE(16), png.readUInt32BE(20)];

async function snippetFrom({ page, press }, prepare) {
  await press("Share");
  await press("My blog");
  await page.getByLabel("Platform").selectOption("element");
  await prepare?.();
  return page.getByLabel("Code to paste").inputValue();
}

test("a reader answers an exercise in a blog by keyboard, wrongly and then rightly, with only the viewer", async () => {
  const solver = await openSolver(`#step=${stored}`);
  const snippet = await snippetFrom(solver, () => solver.page.getByLabel("Ask it as an exercise").check());
  const fetched = [];
  const page = await visit(snippet, {
    script: "",
    prepare: (tab) => tab.on("request", (it) => fetched.push(it.url())),
  });
  const [title, feedback] = [page.locator("sudoku-lens strong"), page.locator(".lens-sentence")];
  await page.getByRole("button", { name: "Hint" }).waitFor();
  await expectAccessible(page);
  expect(await page.locator("main").innerText()).not.toContain("XY-Chain");
  await page.keyboard.press("Tab");
  let cursor = "r1c1";
  await page.keyboard.press("ArrowDown");
  const answer = async ([digit, ...cell]) => {
    for (const [place, key] of [
      [1, "ArrowDown"],
      [3, "ArrowRight"],
    ])
      for (let left = (cell[place] - cursor[place] + 9) % 9; left > 0; left--) await page.keyboard.press(key);
    cursor = cell;
    await page.keyboard.press(digit);
  };
  await answer(trueMark);
  await textOf(feedback).toMatch(/^No, nothing removes/);
  await answer(chain.step.eliminations[0]);
  await textOf(title).toBe("Right! XY-Chain");
  expect(await toneOf(page.locator("canvas"), chain.step.eliminations[0])).toBe("red");
  await page.keyboard.press("ArrowRight");
  await textOf(feedback).toBe(chain.step.explanation[0].text);
  expect(fetched.filter((url) => url.endsWith(".wasm")).map((url) => /(\w+)_bg/.exec(url)[1])).toEqual([
    "viewer",
  ]);
});

test("another step is right too, and is the one that is shown; a hint names the author's", async () => {
  const other = find_steps(chain.puzzle, { techniques: ["xy-chain"] }).find(
    ({ eliminations }) => !eliminations.some((mark) => chain.step.eliminations.includes(mark)),
  );
  const page = await visit(element({ step: stored, answers, "hide-answer": "true" }));
  await page.getByRole("button", { name: "Hint" }).click();
  await textOf(page.locator(".lens-sentence")).toBe("Look for this: XY-Chain.");
  await clickMark(page.locator("canvas"), other.eliminations[0]);
  await textOf(page.locator(".lens-sentence")).toContain(other.summary);
  await page.getByRole("button", { name: "The author's answer" }).click();
  await textOf(page.locator(".lens-sentence")).toContain(chain.step.summary);
});

test("a finger picks a cell and then a digit, and a true guess is not called wrong", async () => {
  const page = await visit(element({ step: stored, "hide-answer": "true" }), PHONE);
  await page.getByRole("combobox").selectOption("Place");
  const { width } = await page.locator("canvas").boundingBox();
  const along = (line) => ((44 + line * 100 - 50) / 960) * width;
  await page.locator("canvas").tap({ position: { x: along(trueMark[4]), y: along(trueMark[2]) } });
  await page.getByRole("button", { name: trueMark[0], exact: true }).tap();
  await textOf(page.locator(".lens-sentence")).toMatch(/^That may be so/);
});

test("answers that are damaged, or belong to another grid, are refused", async () => {
  for (const fields of [
    { step: stored, answers: answers.slice(0, -9) },
    { story: SAMPLE, answers },
  ]) {
    const page = await visit(element(fields));
    await textOf(page.getByRole("alert")).toContain("cannot be shown");
  }
});

test("in a still diagram, Show the answer keeps the focus", async () => {
  const page = await visit(element({ step: stored, still: "true", "hide-answer": "true" }));
  await page.getByRole("button", { name: "Show the answer" }).press("Enter");
  await textOf(page.locator("strong:focus")).toBe("XY-Chain");
});

test("a card comes in three shapes, and can be copied", async () => {
  const { page, press, shareInForum } = await openSolver(`#step=${stored}`);
  await shareInForum();
  await expectAccessible(page);
  const sizes = [];
  for (const [shape, view] of [
    ["Square", "Grid"],
    ["Tall", "Close-up"],
    ["16:9", "Strip"],
  ]) {
    await page.getByLabel("Shape").selectOption(shape);
    await page.getByRole("combobox", { name: "View" }).selectOption(view);
    sizes.push(sizeOf(readFileSync(await saved(page, "Download"))));
  }
  expect(sizes).toEqual([
    [1200, 1200],
    [1200, 1600],
    [1600, 900],
  ]);
  await press("Copy picture");
  await textOf(page.locator("dialog .copied")).toMatch(/^Copied/);
  expect(await page.evaluate(async () => (await navigator.clipboard.read())[0].types)).toEqual(["image/png"]);
});

test("the system's share sheet gets the card, where there is one", async () => {
  const prepare = (page) =>
    page.addInitScript(() =>
      Object.assign(navigator, {
        canShare: () => true,
        share: async ({ files }) => (window.sent = files[0].type),
      }),
    );
  const { page, press, shareInForum } = await openSolver(`#step=${stored}`, { ...PHONE, prepare });
  await shareInForum();
  await press("Send…");
  await expect.poll(() => page.evaluate("window.sent")).toBe("image/png");
});

test("a five-cell chain's GIF has a frame for each sentence, and is under 2 MB", async () => {
  const { page, shareInForum } = await openSolver(`#step=${stored}`);
  await shareInForum();
  const gif = readFileSync(await saved(page, "Walk-through as a GIF"));
  expect([nodes.length, gif.length < 2_000_000]).toEqual([10, true]);
  expect(decodeFrames(new Uint8Array(gif))).toHaveLength(chain.step.explanation.length + 1);
});

test.each([
  ["wrong", [...nodes.slice(0, 2), nodes[5]], /does not hold/, true],
  ["unfinished", nodes.slice(0, 3), /unfinished/i, false],
])("a chain that is %s looks so in its picture and in a blog", async (_, marks, title, hasFault) => {
  const solver = await openSolver(linkTo(chain.puzzle));
  await solver.choose("Chain");
  for (const mark of marks) await clickMark(solver.canvas, mark);
  await solver.shareInForum();
  expect(await solver.page.locator(".shared").getAttribute("aria-label")).toMatch(title);
  const svg = readFileSync(await saved(solver.page, "SVG"), "utf8");
  expect([svg.includes('data-link="0"'), svg.includes('stroke="#d11a32"')]).toEqual([true, hasFault]);
  await solver.press("Close");
  const page = await visit(await snippetFrom(solver), { script: "" });
  await textOf(page.locator("sudoku-lens strong")).toMatch(title);
});

test("a player's own notes are the marks of the live embed and of its picture", async () => {
  const sheet = change_sheet(change_sheet(sheet_of(chain.puzzle), { show: "own" }), { note: [nodes[0]] });
  const solver = await openSolver(`#sheet=${sheet}`);
  const snippet = await snippetFrom(solver);
  await solver.page.getByLabel("Platform").selectOption("figure");
  const picture = decodeURIComponent(await solver.page.locator("dialog img").getAttribute("src"));
  expect(picture.match(/data-mark="\w+"/g)).toEqual([`data-mark="${nodes[0]}"`]);
  const page = await visit(snippet, { script: "" });
  await page.locator("canvas").waitFor();
  expect(await page.locator("td").filter({ hasText: "candidates" }).allTextContents()).toEqual([
    `candidates ${nodes[0][0]}`,
  ]);
});

test("a story's one file plays from a disk with the network cut, and can be read without scripts", async () => {
  const { page, press } = await openSolver(`#story=${SAMPLE}&edit=true`);
  await press("Publish…");
  await press("A file to send");
  const address = pathToFileURL(await saved(page, "Download")).href;
  const asked = [];
  const prepare = (tab) =>
    tab.on("request", (request) => /^https?:/.test(request.url()) && asked.push(request.url()));
  const file = await open(address, { ...LAPTOP, offline: true, prepare });
  await file.getByRole("button", { name: "Next page" }).click();
  await file.getByRole("button", { name: "Hint" }).click();
  await file.getByRole("button", { name: "Show the answer" }).click();
  await file.getByRole("button", { name: "Show as a strip" }).click();
  await file.getByRole("img", { name: /laid out flat/ }).waitFor();
  expect(asked).toEqual([]);
  const still = await open(address, { ...LAPTOP, javaScriptEnabled: false });
  await textOf(still.getByRole("heading", { level: 2 }).last()).toBe("Answers");
});

test("a link that is too long for a chat says so", async () => {
  const { page, press } = await openSolver(`#story=${SAMPLE}&edit=true`);
  await page.getByLabel("Text of this page").fill("Zq? ".repeat(250));
  await press("Publish…");
  await press("A forum or chat");
  await textOf(page.locator("dialog .warning")).toContain("allow only 2,000");
});

test("the solver page prints its board on one sheet, with no button and no step", async () => {
  const { page, title } = await openSolver(`#step=${stored}`);
  await textOf(title).toBe("XY-Chain");
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await page.emulateMedia({ media: "print" });
  expect([await page.locator("body").innerText(), await page.getByRole("button").count()]).toEqual(["", 0]);
  expect(await page.locator("#printed [data-mark]").count()).toBeGreaterThan(50);
  expect(await page.locator("#printed :is([data-link], [data-eliminated])").count()).toBe(0);
  expect(String(await page.pdf()).match(/\/Type \/Page\b/g)).toHaveLength(1);
});

test.each([
  ["A4", 6],
  ["Letter", 1],
])("a worksheet on %s with %i to a page prints a sheet for each page", async (paper, each) => {
  const { page, press } = await openSolver(`#step=${stored}`);
  for (const name of ["Share", "Paper", "Make a worksheet…"]) await press(name);
  await page.getByLabel("Paper size").selectOption(paper);
  await page.getByLabel("On a page").selectOption(`${each}`);
  await press("Make it");
  await page.getByRole("button", { name: "Print", exact: true }).waitFor();
  await expectAccessible(page);
  const sheet = await open(pathToFileURL(await saved(page, "Download")).href);
  const pdf = String(await sheet.pdf({ preferCSSPageSize: true }));
  expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(1 + Math.ceil(each / 4));
  expect(pdf).toMatch(paper === "A4" ? /MediaBox \[0 0 59[45]/ : /MediaBox \[0 0 612/);
});

test("a frame that is 300 px wide has little room to spare, and a short one still shows Explain", async () => {
  const snippet = snippets.iframeSnippet(embedding({ step: stored }));
  for (const form of [snippet, snippet.replace(/height:calc.*?px"/, 'height:380px"')]) {
    const page = await visit(`<div style="width:300px">${form}</div>`, { script: "" });
    const explain = page.frameLocator("iframe").getByRole("button", { name: "Explain" });
    await explain.waitFor();
    const bottomOf = async (part) => part.boundingBox().then(({ y, height }) => y + height);
    const spare = (await bottomOf(page.locator("iframe"))) - (await bottomOf(explain));
    expect(spare > 0 && spare < 180, `${spare}`).toBe(true);
  }
});

test.each(["", "train/", "learn/", "learn/x-wing/"])(
  "a link to /%s has a preview with a picture",
  (folder) => {
    const address = new URL(`../dist/${folder}index.html`, import.meta.url);
    const property = (name) =>
      parseHtml(readFileSync(address, "utf8"))
        .querySelector(`[property="og:${name}"]`)
        .getAttribute("content");
    expect(property("title")).toContain("Sudoku Lens");
    const own = folder === "learn/x-wing/" ? folder : "learn/xy-chain/";
    expect(new URL(property("image"), address).href.endsWith(`${own}preview.png`)).toBe(true);
    expect(sizeOf(readFileSync(new URL(`../dist/${own}preview.png`, import.meta.url)))).toEqual([1200, 630]);
  },
);

test("a caption opens no template in any snippet", () => {
  const fields = { step: stored, caption: "{{ site }} {% raw %}" };
  for (const snippet of [
    snippets.elementSnippet,
    snippets.figureSnippet,
    snippets.iframeSnippet,
    snippets.markdownSnippet,
  ])
    expect(snippet(embedding(fields))).not.toMatch(/\{[{%]/);
});
