// A blog on one origin, and Sudoku Lens on another.

import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import markdownIt from "markdown-it";
import { encode, find_example, generate, solve } from "sudoku-lens";
import { describe, expect, test } from "vitest";
import { blocks } from "../../web/test/doc-blocks.js";
import { example } from "../../web/test/examples.js";
import * as snippets from "../src/embed/snippets.ts";
import { block, chain, element, embedding, expectDrawn, stored, visit } from "./blog.js";
import { expectAccessible, LAPTOP, open, PHONE, placeOf, SITE, textOf, toneOf } from "./browser.js";
import { openSolver } from "./solver-page.js";

const { puzzle } = generate({ seed: 1, technique: "w-wing" });
const files = new URL(SITE).origin;
const STRICT = `default-src 'none'; script-src ${files} 'wasm-unsafe-eval'; connect-src ${files}; frame-src ${files}; img-src 'self'`;

describe.each([
  ["no policy", {}],
  // The snippets' inline sizes are refused, and the diagrams do without them.
  ["a strict policy", { policy: `${STRICT}; worker-src blob:`, tolerate: /inline style/ }],
  ["workers forbidden", { policy: `${STRICT}; worker-src 'none'`, tolerate: /inline style|worker/ }],
])("with %s", (_, host) => {
  test.each([
    ["a stored step", { step: stored }, chain.step],
    [
      "a searched step",
      { puzzle: puzzle.text, technique: "w-wing" },
      find_example(puzzle.text, "w-wing").step,
    ],
  ])("every form draws %s", async (_, fields, step) => {
    const forms = [
      element(fields),
      snippets.figureSnippet(embedding(fields)),
      block(fields),
      snippets.iframeSnippet(embedding(fields)),
    ];
    const page = await visit(forms.join("\n"), host);
    for (const index of [0, 1, 2]) await expectDrawn(page.locator("sudoku-lens").nth(index), step);
    expect(await page.locator("iframe").getAttribute("sandbox")).not.toContain("same-origin");
    await page.locator("iframe").scrollIntoViewIfNeeded();
    await expectDrawn(page.frameLocator("iframe").locator("sudoku-lens"), step);
    expect(await page.getByRole("img", { name: "Sudoku diagram" }).count()).toBe(3);
  });
});

test("the snippets in docs/embedding.md draw", async () => {
  const guide = (language) =>
    blocks("docs/embedding.md", language)
      .join("")
      .replaceAll("https://example.org/lens/", SITE)
      .replaceAll("1…", stored);
  const fenced = markdownIt().render(`\`\`\`sudoku\n${guide("sudoku")}\`\`\``);
  const page = await visit(guide("html") + fenced, { script: "" });
  await page.locator("sudoku-lens").nth(2).scrollIntoViewIfNeeded();
  await page.getByRole("button", { name: "Show the answer" }).click();
  for (const index of [0, 1, 2]) await expectDrawn(page.locator("sudoku-lens").nth(index), chain.step);
  await page.locator("iframe").scrollIntoViewIfNeeded();
  await expectDrawn(page.frameLocator("iframe").locator("sudoku-lens"), chain.step);
});

test("with scripts off, the fallbacks show", async () => {
  const page = await visit(element({ step: stored }) + snippets.figureSnippet(embedding({ step: stored })), {
    javaScriptEnabled: false,
  });
  const links = page.getByRole("link", { name: `XY-Chain. ${chain.step.summary}` });
  expect(await links.evaluateAll((all) => all.map((link) => [link.checkVisibility(), link.href]))).toEqual(
    Array(2).fill([true, `${SITE}#step=${stored}`]),
  );
});

test.each([
  ["laptop", LAPTOP],
  ["phone", PHONE],
])("30 diagrams load when near, fetch each file once and shift nothing on a %s", async (_, device) => {
  const fetched = [];
  const prepare = async (page) => {
    page.on("request", (request) => fetched.push(request.url()));
    // The post is painted before the script arrives.
    await page.route("**/embed.js", (route) => setTimeout(() => route.continue(), 400));
    await page.addInitScript(() => {
      Object.assign(window, { shift: 0, drawn: 0 });
      new PerformanceObserver((list) =>
        list.getEntries().map(({ value }) => (window.shift += value)),
      ).observe({ type: "layout-shift" });
      addEventListener("ready", () => window.drawn++);
    });
  };
  const table = example("Aligned Pair Exclusion Type 1");
  const kinds = [
    { step: stored },
    { step: encode(table.puzzle, table.step), caption: "A table" },
    { step: stored, still: "true" },
  ];
  const page = await visit(
    Array.from({ length: 30 }, (_, i) => `${element(kinds[i % 3])}<p>Text ${i}</p>`).join(""),
    { ...device, prepare },
  );
  await expect.poll(() => page.evaluate("drawn")).toBeGreaterThan(0);
  expect(await page.evaluate("drawn")).toBeLessThan(5);
  for (const lens of await page.locator("sudoku-lens").all()) {
    await lens.evaluate((it) => it.scrollIntoView());
    await lens.locator("canvas").waitFor();
  }
  expect(await page.evaluate("[drawn, shift]")).toEqual([30, 0]);
  expect(fetched).toEqual([...new Set(fetched)]);
  expect(fetched.filter((url) => url.includes(".wasm"))).toEqual([expect.stringContaining("viewer")]);
});

test.each([
  ["a stored step", { step: stored }, 220_000],
  ["a story", { story: readFileSync(new URL("../sample/story.txt", import.meta.url), "utf8") }, 220_000],
  ["an exercise", { step: stored, "hide-answer": "true" }, 220_000],
  ["a search", { puzzle: puzzle.text }, 560_000],
])("all that a blog fetches for %s is within its budget", async (what, fields, budget) => {
  const fetched = new Set();
  const page = await visit(element(fields), {
    prepare: (tab) => tab.context().on("request", (request) => fetched.add(request.url())),
  });
  await page.locator("canvas").waitFor();
  await page.waitForLoadState("networkidle");
  const paths = [...fetched]
    .filter((url) => url.startsWith(SITE))
    .map((url) => new URL(`../dist/${url.slice(SITE.length)}`, import.meta.url));
  const size = paths.reduce((sum, path) => sum + gzipSync(readFileSync(path), { level: 9 }).length, 0);
  console.log(`For ${what}: ${paths.length} files, ${size} bytes gzipped`);
  expect(paths.some(({ pathname }) => pathname.endsWith(".wasm"))).toBe(true);
  expect(size).toBeLessThanOrEqual(budget);
  // Blogs open no files, so they need no decoder.
  const isDecoder = (path) => /utf-16le/i.test(readFileSync(path, "latin1"));
  const assets = new URL("../dist/assets/", import.meta.url);
  expect(readdirSync(assets).some((file) => isDecoder(new URL(file, assets)))).toBe(true);
  expect(paths.filter(isDecoder)).toEqual([]);
});

test("a tap near a link shows why it holds, within the picture", async () => {
  const page = await visit(element({ step: stored, layout: "grid" }), PHONE);
  const [canvas, tip] = [page.locator("canvas"), page.locator(".lens-tip")];
  await canvas.waitFor();
  const board = await canvas.boundingBox();
  const [from, to] = [1, 2].map((node) => placeOf(chain.step.graph.nodes[node].candidates[0]));
  const [dx, dy] = [to.x - from.x, to.y - from.y].map(
    (side) => side / Math.hypot(to.x - from.x, to.y - from.y),
  );
  let hits = 0;
  // Taps 4 px apart, across the link.
  for (let offset = -40; offset <= 40; offset += 4) {
    const x = board.x + ((from.x + to.x) / 2) * board.width - dy * offset;
    await page.touchscreen.tap(x, board.y + ((from.y + to.y) / 2) * board.width + dx * offset);
    if (!(await tip.isVisible())) continue;
    const { y, height } = await tip.boundingBox();
    expect(y >= board.y && y + height <= board.y + board.height).toBe(true);
    hits++;
  }
  expect(hits * 4).toBeGreaterThanOrEqual(32);
});

test("a wide element has an exclusion's matrix beside the board", async () => {
  const { puzzle: text, step } = example("Aligned Pair Exclusion Type 1");
  const page = await visit(
    `<sudoku-lens style="max-width:800px" step="${encode(text, step)}"></sudoku-lens>`,
  );
  const matrix = page.locator(".lens-pairs");
  await matrix.waitFor();
  const [board, beside] = [await page.locator("canvas").boundingBox(), await matrix.boundingBox()];
  expect(beside.x).toBeGreaterThanOrEqual(board.x + board.width);
  expect(beside.y).toBeLessThan(board.y + board.height);
});

test("a caption with markup stays text in every form, and a script address is no solver", async () => {
  const caption = `<img src=x onerror="alert(1)"> r1c3<>2 & '"`;
  const fields = { step: stored, caption, solver: "javascript:alert(1)" };
  const page = await visit(
    [
      element(fields),
      block(fields),
      snippets.figureSnippet(embedding(fields)),
      snippets.iframeSnippet(embedding(fields)),
    ].join(""),
  );
  await page.locator("iframe").scrollIntoViewIfNeeded();
  const captions = [
    ...(await page.locator(".caption:visible, figcaption").all()),
    page.frameLocator("iframe").locator(".caption"),
  ];
  expect(captions).toHaveLength(4);
  for (const shown of captions) await textOf(shown).toBe(caption);
  expect(await page.locator('img[src="x"], a[href^="javascript"]').count()).toBe(0);
});

test("a bad attribute is explained in place, leaves the others alone, and can be mended", async () => {
  const cases = [
    [{ step: stored.slice(0, -4) }, "damaged or cut short"],
    [{ puzzle: puzzle.text.slice(1) }, "has 80 cells"],
    [{ puzzle: puzzle.text, technique: "xy" }, 'no technique "xy"'],
    [{ step: stored, theme: "pink" }, "light, dark or auto"],
    [{}, 'needs a "step", a "story" or a "puzzle"'],
  ];
  const page = await visit(cases.map(([fields]) => element(fields)).join("") + element({ step: stored }));
  const lenses = await page.locator("sudoku-lens").all();
  for (const [index, [, message]] of cases.entries()) {
    await lenses[index].scrollIntoViewIfNeeded();
    await textOf(lenses[index].getByRole("alert")).toContain(message);
  }
  await expectDrawn(lenses.at(-1), chain.step);
  await lenses[0].evaluate((lens, step) => lens.setAttribute("step", step), stored);
  await expectDrawn(lenses[0], chain.step);
});

test("a solve path can be stepped through, and a missing technique is said to be missing", async () => {
  const { steps } = solve(puzzle.text);
  const easy = generate({ seed: 1, band: "easy" }).puzzle.text;
  const page = await visit(element({ puzzle: puzzle.text }) + element({ puzzle: easy, technique: "guess" }));
  const [path, missing] = await page.locator("sudoku-lens").all();
  await path.getByRole("button", { name: "Next step" }).click();
  await textOf(path.locator(".lens-sentence")).toBe(steps[1].explanation[0].text);
  await path.getByRole("slider").press("End");
  await textOf(path.locator("strong")).toBe("Solved");
  await missing.evaluate((lens) => lens.setAttribute("technique", "avoidable-rectangle"));
  await missing.scrollIntoViewIfNeeded();
  await textOf(missing.locator(".lens-sentence")).toBe(
    "There is no Avoidable Rectangle on this puzzle's solve path.",
  );
});

test("the answer can wait until asked for, and keys work only with the focus", async () => {
  const page = await visit(element({ step: stored, "hide-answer": "" }));
  const lens = page.locator("sudoku-lens");
  expect(await toneOf(lens.locator("canvas"), chain.step.eliminations[0])).toBe("plain");
  await expectAccessible(page);
  await lens.getByRole("button", { name: "Show the answer" }).click();
  await expectDrawn(lens, chain.step);
  await page.keyboard.press("ArrowRight");
  await page.getByRole("heading").click();
  await page.keyboard.press("ArrowRight");
  await textOf(lens.locator(".lens-sentence")).toBe(chain.step.explanation[0].text);
  expect(await lens.getByRole("link").getAttribute("href")).toBe(`${SITE}#step=${stored}`);
  await expectAccessible(page);
});

test("the host's styles do not get in, and its variables and dark text colour do", async () => {
  const hostile =
    "<style>main{font:italic 40px/3 serif;text-transform:uppercase;direction:rtl} button,canvas,p{display:none}</style>";
  const themed = `<div style="--lens-strong:rgb(18,128,63)">${element({ step: stored })}</div><div style="color:#eee">${element({ step: stored })}</div>`;
  const page = await visit(hostile + themed);
  const [green, dark] = await page.locator("sudoku-lens").all();
  expect(await toneOf(green.locator("canvas"), chain.step.graph.nodes[1].candidates[0])).toBe("green");
  await textOf(green.locator(".lens-sentence")).toBe(`${chain.step.summary} ${chain.step.reason}`);
  await dark.scrollIntoViewIfNeeded();
  expect(
    await dark
      .locator("canvas")
      .evaluate((canvas) => canvas.getContext("2d").getImageData(2, 2, 1, 1).data[0]),
  ).toBeLessThan(40);
});

test("what the Embed dialog gives works in a blog", async () => {
  const { page, press } = await openSolver(`#step=${stored}`);
  await press("Share");
  await press("My blog");
  await page.getByLabel("Platform").selectOption("element");
  await page.getByLabel("Caption").fill("My <b>chain</b>");
  await expectDrawn(page.locator("dialog sudoku-lens"), chain.step);
  await expectAccessible(page);
  const post = await visit(await page.getByLabel("Code to paste").inputValue(), { script: "" });
  await expectDrawn(post.locator("sudoku-lens"), chain.step);
  await textOf(post.locator(".caption")).toBe("My <b>chain</b>");
});

test("the sample post shows each form", async () => {
  const page = await open("sample/");
  for (const lens of [0, 1, 2].map((index) => page.locator("sudoku-lens").nth(index))) {
    await lens.scrollIntoViewIfNeeded();
    await lens.locator("canvas").waitFor();
  }
  await page.locator("iframe").scrollIntoViewIfNeeded();
  await page.frameLocator("iframe").getByRole("button", { name: "Next step" }).waitFor();
  expect(await page.locator("main > a > img").evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
});

test("a chain attribute is checked and drawn, and a wrong one says where it fails", async () => {
  const wrong = chain.step.notation.replace(/ - [^-]+ - /, " - ");
  const page = await visit(
    [chain.step.notation, wrong].map((text) => element({ puzzle: chain.puzzle, chain: text })).join(""),
  );
  const [right, failing] = await page.locator("sudoku-lens").all();
  await expectDrawn(right, chain.step);
  await failing.scrollIntoViewIfNeeded();
  await textOf(failing.locator(".lens-sentence")).toContain("is not weak");
});
