// What embed.js loads: the element, and a way for it to outlive its own files.
//
// After a redeploy, the wasm that this version asks for may be gone. An element cannot be defined twice, so
// the later version defines a successor, which draws inside the one that failed. The two share only
// attributes, so one version's code never meets another's wasm.

import { SudokuLensElement, setAttributes } from "sudoku-lens/element";
import { fetchLatest } from "./latest.js";

/** Cached versions wait for this name, so it must not change. */
const SUCCESSOR = "sudoku-lens-successor";

// The build puts this file in a folder beside the solver page.
const site = import.meta.url.replace(/[^/]*\/[^/]*$/, "");
SudokuLensElement.solver = site;

async function handOver(failed: Element): Promise<void> {
  await fetchLatest(site);
  // If this version is the latest, that never happens, and the element's message stands.
  await customElements.whenDefined(SUCCESSOR);
  const successor = document.createElement(SUCCESSOR);
  setAttributes(successor, (name) => failed.getAttribute(name));
  successor.append(...failed.childNodes);
  failed.append(successor);
  failed.shadowRoot?.replaceChildren(document.createElement("slot"));
}

if (customElements.get("sudoku-lens") === SudokuLensElement)
  document.addEventListener(
    "error",
    ({ target }) => target instanceof SudokuLensElement && handOver(target).catch(() => {}),
    { capture: true },
  );
else if (!customElements.get(SUCCESSOR)) customElements.define(SUCCESSOR, SudokuLensElement);
