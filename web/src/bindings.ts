import instantiate, * as bindings from "../wasm/solver/solver.js";
import { currentLanguage, say } from "./language/current.js";
import { speak } from "./language/engine.js";
import { once } from "./once.js";
import { solverModule } from "./solver-module.js";

let isReady = false;

/** Loads the solver. After it, every other call is synchronous. */
export const init: () => Promise<void> = once(async () => {
  await instantiate({ module_or_path: await solverModule() });
  isReady = true;
});

/** The solver, ready to speak the current language. */
export function wasm(): typeof bindings {
  if (!isReady) throw Object.assign(new Error(say("not-loaded")), { code: "option", id: "not-loaded" });
  speak(bindings, currentLanguage().engine);
  return bindings;
}
