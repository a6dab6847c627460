// Turns what survives on hosts that strip custom elements into the element. It defines nothing.

import { type Attribute, isOn, setAttributes } from "./attributes.js";
import { readBlock } from "./block-fields.js";
import { placeStyle } from "./place.js";

export * from "./place.js";

const FIGURES = "figure[data-sudoku-lens]";
/** As Markdown renderers and highlighters mark a fenced `sudoku` block. */
const MARKED =
  ":is(.language-sudoku, .lang-sudoku, [lang=sudoku], [data-lang=sudoku], [data-language=sudoku])";
const BLOCKS = `pre${MARKED}, pre:has(> code${MARKED}), div${MARKED} pre, pre.sudoku`;

/** An element that has the diagram's size even before it is defined. */
function createLens(lookUp: (name: Attribute) => string | null | undefined): HTMLElement {
  const element = document.createElement("sudoku-lens");
  setAttributes(element, lookUp);
  const place = placeStyle((name) =>
    name === "still" || name === "position" ? isOn(element, name) : Boolean(lookUp(name)),
  );
  element.style.cssText = `${place};overflow:auto`;
  // From then on it has a size of its own, which the page's styles may change.
  customElements.whenDefined("sudoku-lens").then(() => element.removeAttribute("style"));
  return element;
}

function upgradeFigure(figure: HTMLElement): void {
  const element = createLens((name) => figure.getAttribute(`data-${name}`));
  const fallback = [...figure.childNodes].filter((node) => node.nodeName !== "FIGCAPTION");
  const focused = figure.querySelector<HTMLElement>(":focus");
  figure.insertBefore(element, fallback.find((node) => node instanceof Element) ?? figure.firstChild);
  element.append(...fallback);
  focused?.focus({ preventScroll: true });
}

function upgradeBlock(block: HTMLElement): void {
  for (const lineEnd of block.querySelectorAll("br")) lineEnd.replaceWith("\n");
  const { fields, unknownKey } = readBlock(block.textContent);
  const element = createLens((name) => fields.get(name));
  if (unknownKey) element.dataset.unknownKey = unknownKey;
  // Highlighters wrap the block in boxes with a code background.
  let outer: Element = block;
  while (outer.parentElement?.matches(`div.highlight, div${MARKED}`)) outer = outer.parentElement;
  // The paragraphs around a code block may leave the gap to it.
  const spacer = document.createElement("div");
  spacer.style.marginBlock = "1em";
  outer.replaceWith(spacer);
  spacer.append(element);
  element.append(outer);
}

/** While a page is arriving, a node is whole only once something follows it. */
function isWhole(node: Node | null): boolean {
  return document.readyState !== "loading" || Boolean(node && (node.nextSibling || isWhole(node.parentNode)));
}

/** Upgrades every figure and fenced block under `root` that has not been upgraded yet. */
export function upgrade(root: ParentNode = document): void {
  for (const figure of root.querySelectorAll<HTMLElement>(`${FIGURES}:not(:has(sudoku-lens))`))
    if (isWhole(figure)) upgradeFigure(figure);
  for (const block of root.querySelectorAll<HTMLElement>(BLOCKS))
    if (isWhole(block) && !block.closest("sudoku-lens")) upgradeBlock(block);
}
