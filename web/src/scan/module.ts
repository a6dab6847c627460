import { compile } from "../load.js";
import { once } from "../once.js";

/** The reader's wasm, fetched and compiled once, when the first picture arrives. */
export const scanModule: () => Promise<WebAssembly.Module> = once(() =>
  compile(new URL("../../wasm/scan/scan_bg.wasm", import.meta.url)),
);
