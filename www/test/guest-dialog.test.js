// The Embed dialog.

import { expect, test } from "vitest";
import * as snippets from "../src/embed/snippets.ts";
import { chain, embedding, expectDrawn, stored, visit } from "./blog.js";
import { expectAccessible, SITE, textOf } from "./browser.js";
import { openSolver } from "./solver-page.js";

async function openEmbed(solver) {
  const { page, press } = solver ?? (await openSolver(`#step=${stored}`));
  await press("Share");
  await press("My blog");
  return {
    page,
    press,
    choose: (platform) => page.getByLabel("Platform").selectOption(platform),
    site: page.getByLabel("Where Sudoku Lens is hosted"),
    code: page.getByLabel("Code to paste"),
  };
}

test("a host is completed, or else refused", async () => {
  const { page, choose, site, code } = await openEmbed();
  await choose("element");
  for (const typed of [
    "example.org/lens",
    "//example.org/lens/",
    " https://example.org/lens/index.html ",
    "https://example.org/lens/embed.js",
    "https://example.org/lens/?from=mail#p=1",
  ]) {
    await site.fill(typed);
    expect(await code.inputValue(), typed).toContain('src="https://example.org/lens/embed.js"');
  }
  for (const typed of [
    "",
    "lens",
    "/lens/",
    "../lens",
    "https://",
    "file:///lens/",
    "javascript:alert(1)",
    "my site.org",
  ]) {
    await site.fill(typed);
    await textOf(page.getByRole("dialog").getByRole("alert")).toContain("Give the address");
    expect(await code.isVisible(), typed).toBe(false);
  }
  await expectAccessible(page);
});

test("the host is remembered", async () => {
  const first = await openEmbed();
  await first.site.fill("example.org/lens");
  await first.page.reload();
  expect(await (await openEmbed(first)).site.inputValue()).toBe("https://example.org/lens/");
});

test("figures and code blocks come with a script tag that makes them live", async () => {
  const { page, choose, code } = await openEmbed();
  const script = page.getByLabel("Script tag");
  await page.getByLabel("The picture's address").fill("/picture.svg");
  await expectAccessible(page);
  const post = await visit(await code.inputValue(), { head: await script.inputValue(), script: "" });
  await expectDrawn(post.locator("sudoku-lens"), chain.step);
  await choose("markdown");
  expect(await script.isVisible()).toBe(true);
  await choose("iframe");
  expect(await script.isVisible()).toBe(false);
  expect(await code.inputValue()).toContain("theme=light");
});

test("the picture form previews the picture that it gives", async () => {
  const { page, press, choose } = await openEmbed();
  await choose("picture");
  await page.getByLabel("Theme").selectOption("dark");
  expect(await page.locator("dialog sudoku-lens").isVisible()).toBe(false);
  const [download] = await Promise.all([page.waitForEvent("download"), press("Download the picture")]);
  const saved = Buffer.concat(await (await download.createReadStream()).toArray());
  const previewed = await page.locator("dialog img").evaluate((image) => {
    const canvas = document.createElement("canvas");
    Object.assign(canvas, {
      width: 1200,
      height: Math.floor((image.naturalHeight * 1200) / image.naturalWidth),
    });
    canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
    return canvas.toDataURL().split(",")[1];
  });
  expect(saved.toString("base64") === previewed).toBe(true);
});

test("a hidden answer is not in the link or the alt text", async () => {
  const { page, choose, code } = await openEmbed();
  await choose("picture");
  await page.getByLabel("Ask it as an exercise").check();
  const [alt, link] = (await code.inputValue()).split("\n\n");
  expect(alt).toBe("A sudoku grid with its pencil marks.");
  expect(link.startsWith(`${SITE}#p=`)).toBe(true);
});

test("a story's snippet links to the story", () => {
  expect(snippets.solverLink(embedding({ story: "1a" }))).toBe(`${SITE}#story=1a`);
  expect(snippets.solverLink({ ...embedding({ story: "1a", "hide-answer": "true" }), puzzle: "12" })).toBe(
    `${SITE}#p=12&hide-answer=true`,
  );
});

test("a double click opens one dialog, with no script left to fetch", async () => {
  const { page } = await openSolver(`#step=${stored}`);
  await page.route("**/assets/{embed,element}*.js", (route) => route.abort());
  for (const name of ["Share", "My blog"]) {
    await page.getByRole("button", { name, exact: true }).dblclick();
    await expect.poll(() => page.locator("dialog h2").allInnerTexts()).toEqual([name]);
  }
  await page.mouse.click(2, 2);
  await expect.poll(() => page.locator("dialog").count()).toBe(0);
});
