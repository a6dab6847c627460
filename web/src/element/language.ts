// The language that an element inherits.

import { loadLanguage } from "../language/choosing.js";
import { BUILT_IN, currentLanguage, type Language } from "../language/current.js";

/** The element and all that hold it, through shadow roots too. */
function lineOf(element: Element): Element[] {
  const parent = element.parentNode instanceof ShadowRoot ? element.parentNode.host : element.parentElement;
  return [element, ...(parent ? lineOf(parent) : [])];
}

/** A diagram in English is better than none, so that stands in for a language that cannot be had. */
export async function languageOf(element: Element): Promise<Language> {
  const tag = lineOf(element)
    .find((holder) => holder.hasAttribute("lang"))
    ?.getAttribute("lang");
  return tag ? loadLanguage(tag.trim()).catch(() => BUILT_IN) : currentLanguage();
}

export function watchLanguage(element: Element, onchange: () => void, signal: AbortSignal): void {
  const observer = new MutationObserver((changes) => {
    if (changes.some(({ target, oldValue }) => (target as Element).getAttribute("lang") !== oldValue))
      onchange();
  });
  for (const holder of lineOf(element))
    observer.observe(holder, { attributeFilter: ["lang"], attributeOldValue: true });
  signal.addEventListener("abort", () => observer.disconnect());
}
