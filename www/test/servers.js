// Loopback servers, for the tests of the built site.

import { readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll } from "vitest";

export const DIST = fileURLToPath(new URL("../dist", import.meta.url));
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
  ".wasm": "application/wasm",
};
export const BASE = "/any/base/";

/** Starts a server that lasts for the test file, and returns its origin. */
export async function serve(answer) {
  const server = createServer(answer);
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  afterAll(() => server.close());
  return `http://127.0.0.1:${server.address().port}`;
}

/** Every path that the site's server has been asked for. */
export const requested = [];

/** Answers as a static host of `folder` does. */
export function answerFrom(folder, request, response) {
  const { pathname } = new URL(request.url, "http://127.0.0.1");
  const file = join(folder, pathname.slice(BASE.length), pathname.endsWith("/") ? "index.html" : "");
  requested.push(pathname);
  if (!pathname.startsWith(BASE) || !statSync(file, { throwIfNoEntry: false })?.isFile())
    return response.writeHead(404).end();
  response
    .writeHead(200, {
      "content-type": TYPES[extname(file)] ?? "text/plain",
      "access-control-allow-origin": "*",
    })
    .end(readFileSync(file));
}

const origin = await serve((request, response) => answerFrom(DIST, request, response));

/** The site is served below the root, so every test also shows that it works under a base path. */
export const SITE = origin + BASE;
