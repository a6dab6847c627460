// Reading and changing HTML, with a parser.

import { type HTMLElement, parse, TextNode } from "node-html-parser";

export function parseHtml(html: string): HTMLElement {
  return parse(html, { comment: true });
}

/** A node that is written out exactly as it is given. */
export function verbatim(html: string): TextNode {
  return new TextNode(html);
}

export interface Link {
  element: HTMLElement;
  attribute: string;
  address: string;
}

/** Every `href` and `src`, in the order of the page. */
export function linksIn(root: HTMLElement): Link[] {
  return root.querySelectorAll("[href], [src]").map((element) => {
    const attribute = element.hasAttribute("href") ? "href" : "src";
    return { element, attribute, address: element.getAttribute(attribute) ?? "" };
  });
}
