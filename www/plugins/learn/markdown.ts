// A lesson file: a paragraph of `key: value` lines, then Markdown with `::: figure argument` lines.

import MarkdownIt from "markdown-it";

export interface Lesson {
  fields: Record<string, string>;
  /** The first paragraph. */
  idea: string;
  body: string;
}

export const slugOf = (text: string): string =>
  text
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, "-")
    .replace(/^-|-$/g, "");

export function readLesson(text: string): Lesson {
  const paragraphs = text.replaceAll("\r\n", "\n").trim().split("\n\n");
  const head = /^[a-z]+: /.test(text) ? (paragraphs.shift() ?? "") : "";
  const [idea = "", ...blocks] = paragraphs;
  const fields = Object.fromEntries(
    [...head.matchAll(/^(\w+): *(.*)$/gm)].map(([, key, value]) => [key, value]),
  );
  return { fields, idea, body: blocks.join("\n\n") };
}

const markdown = new MarkdownIt({ typographer: true }).disable("replacements");

/** Links name a page, as in `xy-wing` or `glossary#house`; `course` is the way back to learn/. */
export function toHtml(text: string, course = "../"): string {
  return markdown
    .render(text)
    .replace(/href="([\w-]+)(#[\w-]+)?"/g, (_, page, anchor = "") => `href="${course}${page}/${anchor}"`)
    .replace(/<(h[23])>(.*?)<\/\1>/g, (_, tag, title) => `<${tag} id="${slugOf(title)}">${title}</${tag}>`);
}

export function withFigures(body: string, draw: (kind: string, argument: string) => string): string {
  const [first = "", ...rest] = body.split(/^::: *(\S+) *(.*)$/m);
  let html = toHtml(first);
  for (let at = 0; at < rest.length; at += 3) {
    const [kind = "", argument = "", text = ""] = rest.slice(at, at + 3);
    html += draw(kind, argument.trim()) + toHtml(text);
  }
  return html;
}
