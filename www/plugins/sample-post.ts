import { readFileSync } from "node:fs";
import { escapeUTF8 as escapeHtml } from "entities/escape";
import {
  decode_story,
  type Example,
  encode,
  encode_answers,
  generate,
  init,
  type Page,
  render,
  type TechniqueId,
} from "sudoku-lens";
import type { Plugin } from "vite";
import * as snippets from "../src/embed/snippets.ts";
import { parseHtml, verbatim } from "./html.ts";

interface Sample {
  /** HTML, by the `data-part` of the `<template>` that it replaces. */
  parts: Record<string, string>;
  /** SVG, by its path in the site. */
  pictures: Map<string, string>;
}

const SITE = "../";
/** Written on the solver page, about a puzzle from our generator. */
const STORY = new URL("../sample/story.txt", import.meta.url);

async function makeSample(): Promise<Sample> {
  await init();
  const story = readFileSync(STORY, "utf8").trim();
  const { pages } = decode_story(story);
  const pictures = new Map<string, string>();
  const embedding = ({ position, step }: Page, fields: Record<string, string> = {}): snippets.Embedding => {
    if (!step) throw new Error("The sample post shows a page that has no step.");
    pictures.set(`sample/${step.technique}.svg`, render(position, step));
    const stored = { step: encode(position, step), ...fields };
    return {
      site: SITE,
      fields: stored,
      puzzle: position,
      alt: snippets.altText(step),
      picture: `${step.technique}.svg`,
    };
  };
  const told = (technique: TechniqueId): Page =>
    pages.find(({ step }) => step?.technique === technique) as Page;
  const { position, step } = generate({ seed: 3, technique: "w-wing" }).example as Example;
  const asked = { position: position.text, step, question: true };
  const quiz = embedding(asked, { "hide-answer": "true", answers: encode_answers({ pages: [asked] }) });
  const still = embedding(told("xy-wing"));
  const another = { puzzle: generate({ seed: 3, band: "hard" }).puzzle.text };
  const parts = {
    script: snippets.scriptTag(still),
    story: snippets.elementSnippet({
      ...still,
      fields: { story, answers: encode_answers({ pages }) },
      alt: "The whole solution, page by page",
    }),
    figure: snippets.figureSnippet(embedding(told("als-xz"), { caption: "Two sets that compete for a 3." })),
    block: `<pre><code class="language-sudoku">${snippets.blockLines(quiz)}</code></pre>`,
    iframe: snippets.iframeSnippet({ ...still, fields: another, alt: "A solve path" }),
    picture: `<a href="${snippets.solverLink(still)}"><img src="${still.picture}" alt="${escapeHtml(still.alt)}" width="520"></a>`,
  };
  return { parts, pictures };
}

function fillPost(html: string, { parts }: Sample): string {
  const page = parseHtml(html);
  for (const slot of page.querySelectorAll("template[data-part]"))
    slot.replaceWith(verbatim(parts[slot.getAttribute("data-part") ?? ""] ?? ""));
  return page.toString();
}

/** Fills the sample post with the snippets that the Embed dialog would give. */
export function samplePost(): Plugin {
  let sample: Sample;
  return {
    name: "sample-post",
    async buildStart() {
      sample = await makeSample();
    },
    generateBundle() {
      for (const [fileName, source] of sample.pictures) this.emitFile({ type: "asset", fileName, source });
    },
    configureServer(server) {
      server.middlewares.use((request, response, next) => {
        const picture = sample.pictures.get(request.url?.slice(1) ?? "");
        if (picture) response.writeHead(200, { "content-type": "image/svg+xml" }).end(picture);
        else next();
      });
    },
    transformIndexHtml: {
      // After Vite's own pass, which would bundle the script tag that a blog has to keep as it is.
      order: "post",
      handler: (html, { path }) => (path.startsWith("/sample/") ? fillPost(html, sample) : html),
    },
  };
}
