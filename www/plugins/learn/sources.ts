// Reads www/learn. Everything after this works on plain data, so tests can hand it a damaged course.

import { readdirSync, readFileSync } from "node:fs";
import type { Frequency, Shelf } from "./bank.ts";

export interface Sources {
  /** Markdown by page name. */
  lessons: Record<string, string>;
  foundations: Record<string, string>;
  /** The index's text: an introduction, then a line for each family, under its id. */
  overview: string;
  shelves: Record<string, Shelf>;
  frequency: Frequency;
}

const ROOT = new URL("../../learn/", import.meta.url);

function filesIn(folder: string): [string, string][] {
  return readdirSync(new URL(folder, ROOT))
    .sort()
    .map((file) => [file.replace(/^\d+_|\.\w+$/g, ""), readFileSync(new URL(folder + file, ROOT), "utf8")]);
}

export function readSources(): Sources {
  const { frequency, ...shelves } = Object.fromEntries(
    filesIn("bank/").map(([name, text]) => [name, JSON.parse(text)]),
  );
  return {
    lessons: Object.fromEntries(filesIn("techniques/")),
    foundations: Object.fromEntries(filesIn("foundations/")),
    overview: readFileSync(new URL("overview.md", ROOT), "utf8"),
    shelves,
    frequency,
  };
}
