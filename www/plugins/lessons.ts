import { init } from "sudoku-lens";
import type { Plugin } from "vite";
import { escapeHtml } from "../src/embed/snippets.ts";
import { buildCourse, type Page } from "./learn/course.ts";
import { readSources } from "./learn/sources.ts";

const SHELL = "learn/index.html";

function fillShell(shell: string, folder: string, { title, description, main }: Page): string {
  // The shell's addresses are relative to learn/, and a lesson is one folder deeper.
  const placed = folder ? shell.replace(/ (href|src)="(?=\.)/g, ' $1="../') : shell;
  const parts: Record<string, string> = { title: escapeHtml(title), description, main };
  return placed.replace(/%(title|description|main)%/g, (_, name) => parts[name] ?? "");
}

/** Writes learn/ from www/learn, and fails the build if a lesson and the solver disagree. */
export function lessons(): Plugin {
  return {
    name: "lessons",
    generateBundle: {
      // After Vite has put the hashed script and styles into the shell.
      order: "post",
      async handler(_, bundle) {
        const index = bundle[SHELL];
        if (index?.type !== "asset") return this.error(`${SHELL} is not among the build's inputs.`);
        await init();
        const { pages, pictures } = buildCourse(readSources());
        const shell = String(index.source);
        const emit = (path: string, source: string): string =>
          this.emitFile({ type: "asset", fileName: `learn/${path}`, source });
        for (const [folder, page] of pages) {
          if (folder) emit(`${folder}index.html`, fillShell(shell, folder, page));
          else index.source = fillShell(shell, folder, page);
        }
        for (const [path, svg] of pictures) emit(path, svg);
      },
    },
  };
}
