// `sudoku-lens/language`: choosing a language, and a catalogue for a page's own messages. It loads no wasm.

export { readText } from "../load.js";
export { Catalogue, type Say } from "./catalogue.js";
export { languages, matchLanguage, use_language } from "./choosing.js";
export { currentLanguage } from "./current.js";
