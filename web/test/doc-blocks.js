import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../scripts/shell.mjs";

export const read = (page) => readFileSync(join(ROOT, page), "utf8");

/** The code in a page's fenced blocks of one language. */
export const blocks = (page, language) =>
  [...read(page).matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms"))].map(([, code]) => code);
