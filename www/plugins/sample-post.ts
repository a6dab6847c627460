import { encode, generate, init, render, type TechniqueId } from "sudoku-lens";
import type { Plugin } from "vite";
import * as snippets from "../src/embed/snippets.ts";

/** Fills the sample post with the snippets that the Embed dialog would give, on generated puzzles. */
export function samplePost(): Plugin {
  const parts: Record<string, string> = {};
  return {
    name: "sample-post",
    async buildStart() {
      await init();
      const embedding = (technique: TechniqueId, fields: Record<string, string> = {}): snippets.Embedding => {
        const { position, step } =
          generate({ seed: 3, technique }).example ?? this.error(`No example of ${technique}.`);
        this.emitFile({
          type: "asset",
          fileName: `sample/${technique}.svg`,
          source: render(position.text, step),
        });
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
      Object.assign(parts, {
        script: snippets.scriptTag(still),
        element: snippets.elementSnippet(
          embedding("xy-chain", { caption: "Every cell of the chain has two candidates." }),
        ),
        figure: snippets.figureSnippet(
          embedding("als-xz", { caption: "Two sets that compete for one digit." }),
        ),
        block: `<pre><code class="language-sudoku">${snippets.blockLines(embedding("w-wing", { "hide-answer": "true" }))}</code></pre>`,
        iframe: snippets.iframeSnippet(path),
        picture: `<a href="${snippets.solverLink(still)}"><img src="${still.picture}" alt="${snippets.escapeHtml(still.alt)}" width="520"></a>`,
      });
    },
    transformIndexHtml: {
      // After Vite's own pass, which would bundle the script tag that a blog has to keep as it is.
      order: "post",
      handler: (html, { path }) =>
        path.startsWith("/sample/") ? html.replace(/<!--(\w+)-->/g, (_, name) => parts[name] ?? "") : html,
    },
  };
}
