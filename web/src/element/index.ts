// `import "sudoku-lens/element"` defines <sudoku-lens>.

import { SudokuLensElement } from "./element.js";
import { loadContent } from "./load-content.js";

export { setAttributes } from "./attributes.js";
export { upgrade } from "./upgrade.js";
export { SudokuLensElement };

SudokuLensElement.load = loadContent;
// A post may carry the script once for each snippet, and from more than one address.
if (!customElements.get("sudoku-lens")) customElements.define("sudoku-lens", SudokuLensElement);
