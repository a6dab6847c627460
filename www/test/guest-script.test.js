// embed.js: how it is loaded, how it outlives a redeploy, and how it reads code blocks.

import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import * as snippets from "../src/embed/snippets.ts";
import { block, chain, element, embedding, expectDrawn, stored, visit } from "./blog.js";
import { SITE, serve, textOf } from "./browser.js";

const DIST = new URL("../dist/", import.meta.url);
const ASSETS = readdirSync(new URL("assets", DIST));

/** Serves the site with its hashed files named after `release`, and lets browsers keep everything. */
const host = { release: "", requested: [] };
const hosted = `${await serve((request, response) => {
  const path = new URL(request.url, "http://127.0.0.1").pathname.slice(1);
  const asset = ASSETS.find((name) => path === `assets/${host.release}${name}`);
  const headers = { "access-control-allow-origin": "*" };
  host.requested.push(path);
  if (!asset && path !== "embed.js") return response.writeHead(404, headers).end();
  const bytes = readFileSync(new URL(asset ? `assets/${asset}` : path, DIST));
  const isScript = path.endsWith(".js");
  const renamed = () =>
    ASSETS.reduce((code, name) => code.replaceAll(name, host.release + name), String(bytes));
  response
    .writeHead(200, {
      ...headers,
      "content-type": isScript ? "text/javascript" : "application/wasm",
      "cache-control": asset && !host.keepsAssets ? "no-store" : "max-age=3600",
    })
    .end(isScript ? renamed() : bytes);
})}/`;

const TAGS = [
  ["a module", snippets.scriptTag],
  ["a classic script", snippets.headTag],
];
const searched = { puzzle: chain.puzzle, chain: chain.step.notation };
const drawn = (page) => page.locator(".frame:has(canvas)");

test.each(TAGS)("as %s in the head, twice over, it draws every form and leaves no global", async (_, tag) => {
  const forms = [element, block, (fields) => snippets.figureSnippet(embedding(fields))];
  const page = await visit(forms.map((form) => form({ step: stored })).join(""), {
    head: tag(embedding({})).repeat(2),
    script: "",
    prepare: (tab) => tab.addInitScript("window.known = new Set(Object.keys(window)).add('known')"),
  });
  for (const index of [0, 1, 2]) await expectDrawn(page.locator("sudoku-lens").nth(index), chain.step);
  expect(await page.getByRole("link").first().getAttribute("href")).toBe(`${SITE}#step=${stored}`);
  expect(
    await page.evaluate("Object.keys(window).filter((name) => !known.has(name) && !/^__/.test(name))"),
  ).toEqual([]);
});

test("a code block that arrives in two parts is read whole", async () => {
  const post = `<!doctype html><meta charset="utf-8">${snippets.headTag(embedding({}))}${block({ step: stored })}`;
  const page = await visit("", { script: "" });
  await page.evaluate(async (html) => {
    document.open();
    document.write(html.slice(0, -40));
    while (!customElements.get("sudoku-lens")) await new Promise((resolve) => setTimeout(resolve, 20));
    document.write(html.slice(-40));
    document.close();
  }, post);
  await expectDrawn(page.locator("sudoku-lens"), chain.step);
});

describe.each(TAGS)("after a redeploy, with %s", (_, tag) => {
  const onHost = { script: tag({ site: hosted }), tolerate: /404/ };

  test("a cached embed.js finds the new files", async () => {
    Object.assign(host, { release: "old-", keepsAssets: false });
    const page = await visit(element({ step: stored }), onHost);
    await expectDrawn(drawn(page), chain.step);
    Object.assign(host, { release: "new-", requested: [] });
    await page.reload();
    await expectDrawn(drawn(page), chain.step);
    expect(host.requested[0]).toMatch(/^assets\/old-/);
  });

  test("code whose wasm is gone hands over to the new code", async () => {
    Object.assign(host, { release: "old-", keepsAssets: true });
    const page = await visit(element({ step: stored }), onHost);
    await expectDrawn(drawn(page), chain.step);
    host.release = "new-";
    await page
      .locator("main")
      .evaluate((main, html) => main.insertAdjacentHTML("beforeend", html), block(searched));
    await page.locator("sudoku-lens").nth(1).scrollIntoViewIfNeeded();
    await expectDrawn(drawn(page).nth(1), chain.step);
    expect(await page.getByRole("alert").count()).toBe(0);
    expect(await page.locator("sudoku-lens-successor canvas").count()).toBe(1);
    expect(await drawn(page).nth(1).getByRole("link").getAttribute("href")).toContain(`${hosted}#step=`);
  });
});

test("a site that is broken is not asked for ever, and the fallback stays", async () => {
  const asked = [];
  const prepare = async (page) => {
    page.on("request", (request) => request.url().includes("embed.js") && asked.push(request.url()));
    await page.route("**/assets/*", (route) => route.abort());
  };
  const page = await visit(element({ step: stored }), { prepare, tolerate: /ERR_FAILED/ });
  await page.waitForTimeout(1000);
  expect(asked.length).toBeOneOf([2, 3]);
  expect(await page.getByRole("link").isVisible()).toBe(true);
});

describe("a code block", () => {
  const fenced = (text) => visit(`<pre><code class="language-sudoku">${text}</code></pre>`);

  test.each([
    ["captoin", `step: ${stored}\ncaptoin: A chain`],
    ["stpe", `stpe: ${stored}`],
    ["stil", `step: ${stored}\nstil`],
    ["hide answer", `step: ${stored}\nhide answer: true`],
  ])('names the mistyped key "%s"', async (key, text) => {
    const page = await fenced(text);
    await textOf(page.getByRole("alert")).toContain(`"${key}" is not one of its keys: step,`);
  });

  test.each([
    ["a bare switch", `step: ${stored}\nstill\ncaption: A chain`],
    ["<br> for line ends", `step: ${stored}<br>still: true<br>caption: A chain`],
    ["a wrapped step", `step: ${stored.replace(/.{7}/g, "$&\n")}\nstill:\ncaption: A\nchain`],
  ])("may have %s", async (_, text) => {
    const page = await fenced(text);
    await expectDrawn(page.locator("sudoku-lens"), chain.step);
    expect(await page.getByRole("button").count()).toBe(0);
    await textOf(page.locator(".caption")).toBe("A chain");
  });

  test("with a damaged step and a colon in its caption blames the step", async () => {
    const page = await fenced(`step: ${stored.slice(0, -4)}\ncaption: A chain.\nNote: a short one.`);
    await textOf(page.getByRole("alert")).toContain("damaged or cut short");
  });
});
