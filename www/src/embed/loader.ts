// embed.js: the one script that a blog loads. It is a classic script and a module alike, so it has no
// static import once built, and no `import.meta`.

import { upgrade } from "sudoku-lens/upgrade";
import { fetchLatest } from "./latest.js";

/** The build's name for script.ts, from the site's root. */
declare const SCRIPT_PATH: string;

// A classic script from another origin has no address for an import to be relative to.
const tag = document.currentScript as HTMLScriptElement | null;
const site = tag ? new URL(".", tag.src).href : "./";

import(/* @vite-ignore */ site + SCRIPT_PATH).catch(() => fetchLatest(site));

upgrade();
document.addEventListener("readystatechange", () => upgrade());

// Posts arrive while the page is parsed, and many blogs load further ones without leaving it.
new MutationObserver((changes) => {
  if (changes.some(({ addedNodes }) => [...addedNodes].some((node) => node instanceof Element))) upgrade();
}).observe(document, { childList: true, subtree: true });
