// A page's fixed text. `data-say="id"` names an element's message, and `data-say-content="id"` an attribute's.

const ATTRIBUTES = ["alt", "aria-label", "placeholder", "content"];

/** What a browser's element and the build's parser have in common. */
interface Worded {
  textContent: string | null;
  getAttribute(name: string): string | null | undefined;
  setAttribute(name: string, value: string): unknown;
}

export function fillInWords(
  page: { querySelectorAll(selector: string): Iterable<Worded> },
  say: (...args: never) => string,
): void {
  for (const name of ["", ...ATTRIBUTES]) {
    const marker = name ? `data-say-${name}` : "data-say";
    for (const element of page.querySelectorAll(`[${marker}]`)) {
      const text = (say as (id: unknown) => string)(element.getAttribute(marker));
      if (name) element.setAttribute(name, text);
      else element.textContent = text;
    }
  }
}
