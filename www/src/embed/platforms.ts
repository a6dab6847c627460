// Where a diagram may go, and what a blogger pastes there.

import * as snippets from "./snippets.js";

export interface Platform {
  label: string;
  advice: string;
  code(embedding: snippets.Embedding): string;
  /** What readers see. A figure is a picture until the script makes it live. */
  shows: ("picture" | "diagram")[];
  /** The site loads embed.js once, apart from the post. */
  needsScript?: true;
  /** It cannot see the colours of the page around it. */
  isApart?: true;
}

export const PLATFORMS: Record<string, Platform> = {
  figure: {
    label: "WordPress, or any blog (figure with picture)",
    advice: "Upload the picture, put its address above, and paste this into an HTML block.",
    code: snippets.figureSnippet,
    shows: ["diagram", "picture"],
    needsScript: true,
  },
  element: {
    label: "Ghost, or your own site (element)",
    advice: "Paste this into an HTML card or page.",
    code: (embedding) => `${snippets.scriptTag(embedding)}\n${snippets.elementSnippet(embedding)}`,
    shows: ["diagram"],
  },
  iframe: {
    label: "A host that allows only frames (iframe)",
    advice:
      "Choose your blog's theme, and paste this where HTML is allowed. A frame can follow only a page that sets color-scheme.",
    code: snippets.iframeSnippet,
    shows: ["diagram"],
    isApart: true,
  },
  markdown: {
    label: "Hugo, Jekyll or other Markdown (code block)",
    advice: "Paste this into the post.",
    code: snippets.markdownSnippet,
    shows: ["diagram"],
    needsScript: true,
  },
  picture: {
    label: "Substack, e-mail or a forum (picture and link)",
    advice: "Upload the picture, give it this alt text, and link it to this address.",
    code: (embedding) => `${embedding.alt}\n\n${snippets.solverLink(embedding)}`,
    shows: ["picture"],
    isApart: true,
  },
};
