import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

/** By the `--mode` that builds it. */
const ENTRIES: Record<string, string> = {
  "search-worker": "src/worker.ts",
  "finder-worker": "src/element/finder-worker.ts",
  "scan-worker": "src/scan/worker.ts",
  // From what is compiled, since only that has the element's styles.
  alone: "dist/element/alone.js",
};

// Each is one file without imports, so that any bundler can treat it as a plain asset.
export default defineConfig(({ mode }) => ({
  root: fileURLToPath(new URL(".", import.meta.url)),
  // A classic script has no address of its own. Its wasm is written into it, so any will do.
  define: { "import.meta.url": "location.href" },
  build: {
    outDir: "dist",
    emptyOutDir: false,
    lib: {
      entry: ENTRIES[mode] ?? "",
      formats: ["iife"],
      name: "script",
      fileName: () => `${mode}.js`,
    },
  },
}));
