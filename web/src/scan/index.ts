// `sudoku-lens/scan`: reads a puzzle from a picture. It needs no `init()`, and fetches its wasm at the first call.

export { read_picture, straighten } from "./calls.js";
export { expect_size, MOST_PIXELS } from "./pixels.js";
export { Scanner } from "./scanner.js";
export type * from "./types.js";
