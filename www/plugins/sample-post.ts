import { encode, generate, init, render, type TechniqueId } from "sudoku-lens";
import type { Plugin } from "vite";
import * as snippets from "../src/embed/snippets.ts";
import { parseHtml, verbatim } from "./html.ts";

interface Sample {
  /** HTML, by the `data-part` of the `<template>` that it replaces. */
  parts: Record<string, string>;
  /** SVG, by its path in the site. */
  pictures: Map<string, string>;
}

async function makeSample(): Promise<Sample> {
  await init();
  const pictures = new Map<string, string>();
  const embedding = (technique: TechniqueId, fields: Record<string, string> = {}): snippets.Embedding => {
    const { example } = generate({ seed: 3, technique });
    if (!example) throw new Error(`No example of ${technique}.`);
    const { position, step } = example;
    pictures.set(`sample/${technique}.svg`, render(position.text, step));
    return {
      site: "../",
      fields: { step: encode(position.text, step), ...fields },
      alt: snippets.altText(step),
      picture: `${technique}.svg`,
    };
  };
  const still = embedding("aligned-pair-exclusion");
  const path = {
    ...still,
    fields: { puzzle: generate({ seed: 3, band: "hard" }).puzzle.text },
    alt: "A solve path",
  };
  const parts = {
    script: snippets.scriptTag(still),
    element: snippets.elementSnippet(
      embedding("xy-chain", { caption: "Every cell of the chain has two candidates." }),
    ),
    figure: snippets.figureSnippet(embedding("als-xz", { caption: "Two sets that compete for one digit." })),
    block: `<pre><code class="language-sudoku">${snippets.blockLines(embedding("w-wing", { "hide-answer": "true" }))}</code></pre>`,
    iframe: snippets.iframeSnippet(path),
    picture: `<a href="${snippets.solverLink(still)}"><img src="${still.picture}" alt="${snippets.escapeHtml(still.alt)}" width="520"></a>`,
  };
  return { parts, pictures };
}

function fillPost(html: string, { parts }: Sample): string {
  const page = parseHtml(html);
  for (const slot of page.querySelectorAll("template[data-part]"))
    slot.replaceWith(verbatim(parts[slot.getAttribute("data-part") ?? ""] ?? ""));
  return page.toString();
}

/** Fills the sample post with the snippets that the Embed dialog would give, on generated puzzles. */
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
