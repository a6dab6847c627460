// A blog on another origin than the site's, for the tests of embedding.

import { escapeUTF8 as escapeHtml } from "entities/escape";
import { encode } from "sudoku-lens";
import { expect } from "vitest";
import { example } from "../../web/test/examples.js";
import * as snippets from "../src/embed/snippets.ts";
import { LAPTOP, open, SITE, serve, textOf, toneOf } from "./browser.js";

const posts = new Map();
const blog = await serve((request, response) => {
  const post = posts.get(request.url);
  if (request.url === "/picture.svg")
    response
      .writeHead(200, { "content-type": "image/svg+xml" })
      .end('<svg xmlns="http://www.w3.org/2000/svg" width="1200" height="1350"/>');
  else if (post)
    response.writeHead(200, { "content-type": "text/html; charset=utf-8", ...post.headers }).end(post.html);
  else response.writeHead(204).end();
});

export const chain = example("XY-Chain");
export const stored = encode(chain.puzzle, chain.step);
export const embedding = (fields) => ({
  site: SITE,
  fields,
  alt: snippets.altText(chain.step),
  picture: "/picture.svg",
});
export const element = (fields) => snippets.elementSnippet(embedding(fields));
export const block = (fields) =>
  `<pre><code class="language-sudoku">${escapeHtml(snippets.blockLines(embedding(fields)))}</code></pre>`;
export const SCRIPT = snippets.scriptTag(embedding({}));

/** Publishes a post and opens it. */
export function visit(body, { policy, head = "", script = SCRIPT, ...device } = {}) {
  const path = `/${posts.size}`;
  const html = `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>Post</title>${head}<main><h1>Post</h1>${body}</main>${script}`;
  posts.set(path, { html, headers: policy ? { "content-security-policy": policy } : {} });
  return open(blog + path, { ...LAPTOP, ...device });
}

/** A narrow diagram opens in close-up, and the tests know where marks lie only on the whole grid. */
export async function showWholeGrid(lens) {
  await lens.evaluate(() => new Promise(requestAnimationFrame));
  const closeUp = lens.getByRole("button", { name: "Close-up", pressed: true });
  if (!(await closeUp.count())) return;
  await closeUp.click();
  await lens.getByRole("button", { name: "Close-up", pressed: false }).waitFor();
}

export async function expectDrawn(lens, step) {
  await lens.scrollIntoViewIfNeeded();
  await textOf(lens.locator("strong")).toBe(step.name);
  await showWholeGrid(lens);
  await expect.poll(() => toneOf(lens.locator("canvas"), step.graph.nodes[1].candidates[0])).toBe("blue");
  await expect.poll(() => toneOf(lens.locator("canvas"), step.eliminations[0])).toBe("red");
}
