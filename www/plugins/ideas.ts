import type { Plugin } from "vite";
import { readLesson, toText } from "./learn/markdown.ts";
import { readSources } from "./learn/sources.ts";

const NAME = "virtual:ideas";
const RESOLVED = `\0${NAME}`;

/** Lets the solver page explain a technique's name in its lesson's own opening words. */
export function ideas(): Plugin {
  return {
    name: "ideas",
    resolveId: (name) => (name === NAME ? RESOLVED : undefined),
    load(name) {
      if (name !== RESOLVED) return undefined;
      const lessons = Object.entries(readSources().lessons);
      const openings = lessons.map(([id, text]) => [id, toText(readLesson(text).idea).trim()]);
      return `export const IDEAS = ${JSON.stringify(Object.fromEntries(openings))};`;
    },
  };
}
