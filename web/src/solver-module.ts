import { compile } from "./load.js";
import { once } from "./once.js";

/** The solver's wasm, fetched and compiled once for the page and all its workers. */
export const solverModule: () => Promise<WebAssembly.Module> = once(() =>
  compile(new URL("../wasm/solver/solver_bg.wasm", import.meta.url)),
);
