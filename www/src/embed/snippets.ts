// The text that a blogger pastes, in each form. It has no DOM, so the build uses it for the sample post too.

import type { Step } from "sudoku-lens";
import { writeFragment } from "sudoku-lens/ui";

export interface Embedding {
  /** Where Sudoku Lens is hosted, with a closing slash. */
  site: string;
  /** The element's attributes. */
  fields: Record<string, string>;
  /** The bare position, which a link opens while the answer is hidden. */
  puzzle?: string;
  alt: string;
  /** Where the blogger has put the picture. */
  picture: string;
}

const WIDTH = 520;
/** The heights under the board in web/src/element/element.css. */
const RESERVED = { panel: 190, stillPanel: 116, story: 120, caption: 30 };

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function altText(step: Step | undefined): string {
  return step ? `Sudoku diagram: ${step.name}. ${step.summary}` : "A sudoku grid with its pencil marks.";
}

function attributes(fields: Record<string, string>, prefix: string): string {
  return Object.entries(fields)
    .map(([name, value]) => ` ${prefix}${name}="${escapeHtml(value)}"`)
    .join("");
}

function heightUnderBoard({ still, story, caption }: Record<string, string>): number {
  const panel = still ? RESERVED.stillPanel : RESERVED.panel;
  return panel + (story ? RESERVED.story : 0) + (caption ? RESERVED.caption : 0);
}

export function solverLink({ site, fields, puzzle = fields.puzzle }: Embedding): string {
  const { step, story } = "hide-answer" in fields ? ({} as typeof fields) : fields;
  if (story) return site + writeFragment({ story });
  if (step) return site + writeFragment({ step });
  return puzzle ? site + writeFragment({ puzzle }) : site;
}

export function scriptTag({ site }: Embedding): string {
  return `<script type="module" src="${escapeHtml(site)}embed.js"></script>`;
}

export function elementSnippet(embedding: Embedding): string {
  // The style holds the diagram's place until the script has run, so that the post does not jump.
  const size = `max-width:${WIDTH}px;aspect-ratio:960/1050;padding-bottom:${heightUnderBoard(embedding.fields)}px`;
  const fallback = `<a href="${escapeHtml(solverLink(embedding))}">${escapeHtml(embedding.alt)}</a>`;
  return `<sudoku-lens${attributes(embedding.fields, "")} style="display:block;box-sizing:content-box;${size}">${fallback}</sudoku-lens>`;
}

export function iframeSnippet({ site, fields, alt }: Embedding): string {
  const height = Math.ceil((WIDTH * 1050) / 960) + heightUnderBoard(fields);
  const frame = {
    src: `${site}embed/${writeFragment(fields)}`,
    title: alt,
    width: `${WIDTH}`,
    height: `${height}`,
    loading: "lazy",
  };
  return `<iframe${attributes(frame, "")} sandbox="allow-scripts allow-popups allow-popups-to-escape-sandbox" style="border:0;max-width:100%"></iframe>`;
}

export function figureSnippet(embedding: Embedding): string {
  const { caption, ...fields } = embedding.fields;
  const image = `<img src="${escapeHtml(embedding.picture)}" alt="${escapeHtml(embedding.alt)}" width="${WIDTH}">`;
  return [
    `<figure data-sudoku-lens=""${attributes(fields, "data-")}>`,
    `<a href="${escapeHtml(solverLink(embedding))}">${image}</a>`,
    ...(caption ? [`<figcaption>${escapeHtml(caption)}</figcaption>`] : []),
    "</figure>",
  ].join("\n");
}

/** The lines of a fenced `sudoku` block. */
export function blockLines({ fields }: Embedding): string {
  return Object.entries(fields)
    .map(([name, value]) => `${name}: ${value.replace(/\s+/g, " ")}`)
    .join("\n");
}

export function markdownSnippet(embedding: Embedding): string {
  return `\`\`\`sudoku\n${blockLines(embedding)}\n\`\`\``;
}
