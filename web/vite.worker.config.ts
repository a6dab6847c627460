import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

/** By the `--mode` that builds it. */
const ENTRIES: Record<string, string> = {
  search: "src/worker.ts",
  finder: "src/element/finder-worker.ts",
  scan: "src/scan/worker.ts",
};

// A worker is one file without imports, so that any bundler can treat it as a plain asset.
export default defineConfig(({ mode }) => ({
  root: fileURLToPath(new URL(".", import.meta.url)),
  build: {
    outDir: "dist",
    emptyOutDir: false,
    lib: {
      entry: ENTRIES[mode] ?? "",
      formats: ["iife"],
      name: "worker",
      fileName: () => `${mode}-worker.js`,
    },
  },
}));
