// Where a diagram may go, and what a blogger pastes there.

import { say } from "../words.js";
import * as snippets from "./snippets.js";

export interface Platform {
  label(): string;
  advice(): string;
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
    label: () => say("platform-figure"),
    advice: () => say("platform-figure-advice"),
    code: snippets.figureSnippet,
    shows: ["diagram", "picture"],
    needsScript: true,
  },
  element: {
    label: () => say("platform-element"),
    advice: () => say("platform-element-advice"),
    code: (embedding) => `${snippets.scriptTag(embedding)}\n${snippets.elementSnippet(embedding)}`,
    shows: ["diagram"],
  },
  iframe: {
    label: () => say("platform-iframe"),
    advice: () => say("platform-iframe-advice"),
    code: snippets.iframeSnippet,
    shows: ["diagram"],
    isApart: true,
  },
  markdown: {
    label: () => say("platform-markdown"),
    advice: () => say("platform-markdown-advice"),
    code: snippets.markdownSnippet,
    shows: ["diagram"],
    needsScript: true,
  },
  picture: {
    label: () => say("platform-picture"),
    advice: () => say("platform-picture-advice"),
    code: (embedding) => `${embedding.alt}\n\n${snippets.solverLink(embedding)}`,
    shows: ["picture"],
    isApart: true,
  },
};
