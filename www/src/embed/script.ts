// embed.js: the one script that a blog loads.

import { SudokuLensElement, upgrade } from "sudoku-lens/element";

// The build puts this file at the site's root, beside the solver page.
SudokuLensElement.solver = import.meta.url.replace(/[^/]*$/, "");

upgrade();

// Many blogs load further posts without leaving the page.
new MutationObserver((changes) => {
  if (changes.some(({ addedNodes }) => [...addedNodes].some((node) => node instanceof Element))) upgrade();
}).observe(document.documentElement, { childList: true, subtree: true });
