// `sudoku-lens`. The element imports these modules one by one, so that blogs fetch only what it uses.

export * from "./api.js";
export { init } from "./bindings.js";
export { decode_text } from "./decode-text.js";
export { languages, use_language } from "./language/choosing.js";
export { PositionsAlong } from "./positions-along.js";
export * from "./sheet.js";
export * from "./story.js";
export type * from "./types.js";
