// The text that a blogger pastes, in each form. It has no DOM, so the build uses it for the sample post too.

import { escapeUTF8 } from "entities/escape";
import type { Step } from "sudoku-lens";
import { writeFragment } from "sudoku-lens/ui";
import { type Has, heightUnderBoard, placeStyle, WIDTH } from "sudoku-lens/upgrade";
import { say } from "../words.ts";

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
  /** Whether an exclusion's table goes under the board. */
  hasTable?: boolean;
}

/** A frame cannot grow, so it is given room for a table and for each further line of its caption. */
const FRAME = { border: 2, table: 150, strip: 300, wrapping: 40, captionLine: 20, charactersInLine: 70 };

/** Site builders run templates over a post, so no brace is left in it either. */
export function escapeHtml(text: string): string {
  return escapeUTF8(text).replaceAll("{", "&#123;");
}

export function altText(step: Step | undefined): string {
  return step ? say("alt-step", step) : say("alt-grid");
}

export function attributes(fields: Record<string, string>, prefix: string): string {
  return Object.entries(fields)
    .map(([name, value]) => ` ${prefix}${name}="${escapeHtml(value)}"`)
    .join("");
}

function hasIn(fields: Record<string, string>): Has {
  return (name) => Boolean(fields[name]);
}

/** What a reader's link needs besides the story. */
const FOR_READERS = ["answers", "own-words", "layout"];

export function solverLink({
  site,
  fields,
  puzzle = fields.puzzle,
}: Pick<Embedding, "site" | "fields" | "puzzle">): string {
  const { step, story, chain } = fields;
  if ("hide-answer" in fields) return puzzle ? site + writeFragment({ puzzle, "hide-answer": "true" }) : site;
  const forReaders = Object.entries(fields).filter(([name]) => FOR_READERS.includes(name));
  if (story) return site + writeFragment({ story, ...Object.fromEntries(forReaders) });
  if (step) return site + writeFragment({ step });
  return puzzle ? site + writeFragment({ puzzle, ...(chain && { chain }) }) : site;
}

export function scriptTag({ site }: Embedding): string {
  return `<script type="module" src="${escapeHtml(site)}embed.js"></script>`;
}

/** For a site's `<head>`. A classic script runs before the post is painted, so figures and blocks shift nothing. */
export function headTag({ site }: Embedding): string {
  return `<script src="${escapeHtml(site)}embed.js"></script>`;
}

export function elementSnippet(embedding: Embedding): string {
  // The style holds the diagram's place until the script has run, so that the post does not jump.
  const place = placeStyle(hasIn(embedding.fields));
  const fallback = `<a href="${escapeHtml(solverLink(embedding))}">${escapeHtml(embedding.alt)}</a>`;
  return `<sudoku-lens${attributes(embedding.fields, "")} style="${place}">${fallback}</sudoku-lens>`;
}

export function iframeSnippet({ site, fields, alt, hasTable }: Embedding): string {
  const furtherLines = Math.floor((fields.caption?.length ?? 0) / FRAME.charactersInLine);
  const extra = FRAME.border + furtherLines * FRAME.captionLine + (hasTable ? FRAME.table : 0);
  const under = heightUnderBoard(hasIn(fields)) + extra + (fields.layout === "strip" ? FRAME.strip : 0);
  const height = Math.ceil((WIDTH * 1050) / 960) + under;
  // A narrower frame has a lower board. Where a host drops the wrapper, the window's width stands in for it.
  const fitting = `height:calc(min(100cqw,${WIDTH}px)*${1050 / 960} + ${under + FRAME.wrapping}px);max-height:${height}px`;
  // A frame whose colour scheme is not its own page's is opaque.
  const scheme = fields.theme === "light" || fields.theme === "dark" ? `;color-scheme:${fields.theme}` : "";
  const frame = {
    src: `${site}embed/${writeFragment(fields)}`,
    title: alt,
    width: `${WIDTH}`,
    height: `${height}`,
    loading: "lazy",
  };
  return `<div style="container-type:inline-size"><iframe${attributes(frame, "")} sandbox="allow-scripts allow-popups allow-popups-to-escape-sandbox" style="border:0;max-width:100%;${fitting}${scheme}"></iframe></div>`;
}

export function figureSnippet(embedding: Embedding): string {
  const { caption, ...fields } = embedding.fields;
  const image = `<img src="${escapeHtml(embedding.picture)}" alt="${escapeHtml(embedding.alt)}" width="${WIDTH}" style="max-width:100%;height:auto">`;
  return [
    `<figure data-sudoku-lens=""${attributes(fields, "data-")}>`,
    `<a href="${escapeHtml(solverLink(embedding))}">${image}</a>`,
    ...(caption ? [`<figcaption>${escapeHtml(caption)}</figcaption>`] : []),
    "</figure>",
  ].join("\n");
}

/** The lines of a fenced `sudoku` block. It has no entities, so a zero-width space keeps a brace from opening a template. */
export function blockLines({ fields }: Embedding): string {
  return Object.entries(fields)
    .map(([name, value]) => `${name}: ${value.replace(/\s+/g, " ").replaceAll("{", "{\u200b")}`)
    .join("\n");
}

export function markdownSnippet(embedding: Embedding): string {
  return `\`\`\`sudoku\n${blockLines(embedding)}\n\`\`\``;
}
