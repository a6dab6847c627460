// Turns what survives on hosts that strip custom elements into the element.

import { ATTRIBUTES, setAttributes } from "./attributes.js";

const FIGURES = "figure[data-sudoku-lens]";
/** As Markdown renderers and highlighters mark a fenced `sudoku` block. */
const MARKED =
  ":is(.language-sudoku, .lang-sudoku, [lang=sudoku], [data-lang=sudoku], [data-language=sudoku])";
const BLOCKS = `pre${MARKED}, pre:has(> code${MARKED}), div${MARKED} pre, pre.sudoku`;
const FIELD = new RegExp(`^\\s*(${ATTRIBUTES.join("|")})\\s*:\\s?(.*)$`, "i");

/** `key: value` lines. Other lines continue the value above, and start off as the puzzle. */
function readFields(text: string): Map<string, string> {
  const fields = new Map<string, string>();
  let key = "puzzle";
  for (const line of text.replace(/\n+$/, "").split("\n")) {
    const [, name, value = line] = FIELD.exec(line) ?? [];
    key = name?.toLowerCase() ?? key;
    if (name || value.trim() || fields.has(key))
      fields.set(key, name || !fields.has(key) ? value : `${fields.get(key)}\n${value}`);
  }
  return fields;
}

function upgradeFigure(figure: HTMLElement): void {
  const element = document.createElement("sudoku-lens");
  setAttributes(element, (name) => figure.getAttribute(`data-${name}`));
  const fallback = [...figure.childNodes].filter((node) => node.nodeName !== "FIGCAPTION");
  figure.insertBefore(element, fallback.find((node) => node instanceof Element) ?? figure.firstChild);
  element.append(...fallback);
}

function upgradeBlock(block: HTMLElement): void {
  const element = document.createElement("sudoku-lens");
  const fields = readFields(block.textContent ?? "");
  setAttributes(element, (name) => fields.get(name));
  // Highlighters wrap the block in boxes with a code background.
  let outer: Element = block;
  while (outer.parentElement?.matches(`div.highlight, div${MARKED}`)) outer = outer.parentElement;
  outer.replaceWith(element);
  element.append(outer);
}

/** Upgrades every figure and fenced block under `root` that has not been upgraded yet. */
export function upgrade(root: ParentNode = document): void {
  for (const figure of root.querySelectorAll<HTMLElement>(`${FIGURES}:not(:has(sudoku-lens))`))
    upgradeFigure(figure);
  for (const block of root.querySelectorAll<HTMLElement>(BLOCKS))
    if (!block.closest("sudoku-lens")) upgradeBlock(block);
}
