// The element as one classic script with its wasm inside, for a page that has no network. It shows stored
// steps and stories.

import { SudokuLensElement } from "./element.js";
import { storedContent } from "./stored.js";
import { loadStrips } from "./strips-build.js";

SudokuLensElement.load = async (element, language) =>
  storedContent(element, language, await loadStrips(language.say));
customElements.define("sudoku-lens", SudokuLensElement);
