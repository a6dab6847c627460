// Makes the viewer's wasm as small as it will go. Every blog that shows a step fetches it.

import { readFileSync, writeFileSync } from "node:fs";
import binaryen from "binaryen";

/** Rust's functions that prepare a panic's message. The viewer has no hook to print it, and only traps. */
const PANICS = /::(panicking::|slice_index_fail|\w+_failed$|handle_(alloc_)?error|capacity_overflow)/;
const ROUNDS = 3;
/** Inlining a larger function into its only caller saves bytes, but the result compresses worse. */
const LARGEST_INLINED = 60;

/** @param {binaryen.Module} module */
function trapOnPanic(module) {
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const func = module.getFunctionByIndex(index);
    if (!PANICS.test(binaryen.getFunctionInfo(func).name)) continue;
    // @ts-expect-error Binaryen's types leave out its Function wrapper.
    binaryen.Function.setBody(func, module.unreachable());
  }
}

const [file = ""] = process.argv.slice(2);
const module = binaryen.readBinary(readFileSync(file));
trapOnPanic(module);
binaryen.setOptimizeLevel(2);
binaryen.setShrinkLevel(2);
binaryen.setOneCallerInlineMaxSize(LARGEST_INLINED);
// Rust puts the far end of its stack there.
binaryen.setLowMemoryUnused(true);
binaryen.setZeroFilledMemory(true);
for (let round = 0; round < ROUNDS; round++) {
  module.optimize();
  if (round === 0) module.runPasses(["gufa-optimizing", "flatten", "rereloop"]);
}
module.runPasses(["strip-producers"]);
writeFileSync(file, module.emitBinary());
