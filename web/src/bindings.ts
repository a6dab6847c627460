import instantiate, * as bindings from "../wasm/solver/solver.js";
import { once } from "./load.js";
import { solverModule } from "./solver-module.js";

let isReady = false;

/** Loads the solver. After it, every other call is synchronous. */
export const init: () => Promise<void> = once(async () => {
  await instantiate({ module_or_path: await solverModule() });
  isReady = true;
});

export function wasm(): typeof bindings {
  if (isReady) return bindings;
  throw Object.assign(new Error("Sudoku Lens is not loaded yet. Call `await init()` first."), {
    code: "option",
  });
}
