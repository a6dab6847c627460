// Reads the package's own files, in a browser, a worker or Node.

import { say as sayNow, type UiSay } from "./language/current.js";

async function download(url: URL, say: UiSay): Promise<Response> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(say("download-failed", { url: url.href, status: response.status }));
  return response;
}

const isOnDisk = (url: URL): boolean => url.protocol === "file:" && typeof document === "undefined";

async function readFromDisk(url: URL): Promise<Uint8Array<ArrayBuffer>> {
  // A variable, so that bundlers leave the import alone.
  const files = "node:fs/promises";
  const { readFile } = await import(/* @vite-ignore */ /* webpackIgnore: true */ files);
  return readFile(url);
}

export async function readText(url: URL): Promise<string> {
  return isOnDisk(url) ? String(await readFromDisk(url)) : (await download(url, sayNow)).text();
}

export async function compile(url: URL, say: UiSay = sayNow): Promise<WebAssembly.Module> {
  if (isOnDisk(url)) return WebAssembly.compile(await readFromDisk(url));
  const response = await download(url, say);
  // Streaming needs the right content type, which not every host sends.
  const streams = response.headers.get("content-type") === "application/wasm";
  return streams ? WebAssembly.compileStreaming(response) : WebAssembly.compile(await response.arrayBuffer());
}
