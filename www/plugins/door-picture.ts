import { account_of, find_steps, generate, init, render, type Step, type Theme } from "sudoku-lens";
import type { Plugin } from "vite";
import { cellIndex } from "../src/cell-names.js";
import { parseHtml } from "./html.ts";

const SEED = 5;

/** A Hidden Single in the emptiest box that has one, which takes the most lines to block. */
function showpiece(): { puzzle: string; step: Step } {
  const { text: puzzle, digits } = generate({ seed: SEED, band: "easy" }).puzzle;
  const emptyCellsInBox = (step: Step): number => {
    const house = account_of(puzzle, [step])?.look.cells ?? [];
    const isBox = new Set(house.map((cell) => cell.charAt(1))).size === 3;
    return isBox ? house.filter((cell) => digits[cellIndex(cell)] === ".").length : 0;
  };
  const singles = find_steps(puzzle, { techniques: ["hidden-single"] });
  const [step] = singles.toSorted((a, b) => emptyCellsInBox(b) - emptyCellsInBox(a));
  if (!step || !emptyCellsInBox(step)) throw new Error("The front door's puzzle has no single in a box.");
  return { puzzle, step };
}

/** Draws the front door's diagram into the page, so that it waits for nothing. */
export function doorPicture(): Plugin {
  return {
    name: "door-picture",
    async transformIndexHtml(html) {
      const page = parseHtml(html);
      const picture = page.querySelector("#door picture");
      if (!picture) return html;
      await init();
      const { puzzle, step } = showpiece();
      const drawn = (theme: Theme): string =>
        `data:image/svg+xml,${encodeURIComponent(render(puzzle, step, { theme, plain: true }))}`;
      picture.querySelector("source")?.setAttribute("srcset", drawn("dark"));
      picture.querySelector("img")?.setAttribute("src", drawn("light"));
      return page.toString();
    },
  };
}
