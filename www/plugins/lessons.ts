import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { escapeUTF8 as escapeHtml } from "entities/escape";
import { init } from "sudoku-lens";
import { normalizePath, type Plugin, type ViteDevServer } from "vite";
import { linksIn, parseHtml, verbatim } from "./html.ts";
import { buildCourse, type Course, type Page } from "./learn/course.ts";
import { readSources } from "./learn/sources.ts";

const SHELL = "learn/index.html";
const ROUTE = "/learn/";

function fillShell(shell: string, folder: string, { title, description, main }: Page): string {
  const page = parseHtml(shell);
  // The shell's addresses are relative to learn/, and a lesson is one folder deeper.
  for (const { element, attribute, address } of linksIn(page))
    if (folder && address.startsWith(".")) element.setAttribute(attribute, `../${address}`);
  page.querySelector("title")?.set_content(verbatim(`${escapeHtml(title)} · Sudoku Lens`));
  page.querySelector('meta[name="description"]')?.setAttribute("content", description);
  page.querySelector("main")?.set_content(verbatim(main));
  return page.toString();
}

/** A page that a browser has kept must never show another build's pictures, so their names tell the build. */
function stamped({ pages, pictures }: Course): Course {
  const stamp = createHash("sha256")
    .update([...pictures.values()].join())
    .digest("hex")
    .slice(0, 8);
  const rename = (path: string): string => path.replace(/\.svg$/, `-${stamp}.svg`);
  const restamp = (page: Page): Page => {
    const main = parseHtml(page.main);
    for (const image of main.querySelectorAll("img"))
      image.setAttribute("src", rename(image.getAttribute("src") ?? ""));
    return { ...page, main: main.toString() };
  };
  return {
    pages: new Map([...pages].map(([folder, page]) => [folder, restamp(page)])),
    pictures: new Map([...pictures].map(([path, svg]) => [rename(path), svg])),
  };
}

async function makeCourse(): Promise<Course> {
  await init();
  return buildCourse(readSources());
}

/** The course is made when it is first asked for, and again after its sources change. */
function serveCourse(server: ViteDevServer): void {
  const { root } = server.config;
  let course: Promise<Course> | undefined;
  server.watcher.on("all", (_, file) => {
    if (!normalizePath(file).startsWith(root + ROUTE)) return;
    course = undefined;
    server.hot.send({ type: "full-reload" });
  });

  async function find(path: string): Promise<{ type: string; body: string } | undefined> {
    course ??= makeCourse();
    const { pages, pictures } = await course;
    const [page, picture] = [pages.get(path), pictures.get(path)];
    if (picture) return { type: "image/svg+xml", body: picture };
    if (!page) return undefined;
    const shell = await server.transformIndexHtml(`/${SHELL}`, readFileSync(join(root, SHELL), "utf8"));
    return { type: "text/html", body: fillShell(shell, path, page) };
  }

  server.middlewares.use((request, response, next) => {
    const [path = ""] = (request.url ?? "").split("?");
    if (!path.startsWith(ROUTE)) return next();
    find(path.slice(ROUTE.length)).then((file) => {
      if (file) response.writeHead(200, { "content-type": file.type }).end(file.body);
      else next();
    }, next);
  });
}

/** Writes learn/ from www/learn, and fails the build if a lesson and the solver disagree. */
export function lessons(): Plugin {
  return {
    name: "lessons",
    configureServer: serveCourse,
    generateBundle: {
      // After Vite has put the hashed script and styles into the shell.
      order: "post",
      async handler(_, bundle) {
        const index = bundle[SHELL];
        if (index?.type !== "asset") return this.error(`${SHELL} is not among the build's inputs.`);
        const { pages, pictures } = stamped(await makeCourse());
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
