import { currentLanguage } from "sudoku-lens/language";
import type { Plugin } from "vite";
import { fillInWords } from "../src/static-words.ts";
import { say } from "../src/words.ts";
import { parseHtml } from "./html.ts";

/** Writes the English into each page, for readers without scripts. An unknown message fails the build. */
export function staticWords(): Plugin {
  return {
    name: "static-words",
    transformIndexHtml: {
      order: "pre",
      handler(html, { path }) {
        if (!html.includes("data-say")) return html;
        const page = parseHtml(html);
        // Blogs fetch the frame, so it does without the site's messages.
        fillInWords(page, path.startsWith("/embed/") ? currentLanguage().say : say);
        return page.toString();
      },
    },
  };
}
