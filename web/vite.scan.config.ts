import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

// The worker is one file without imports, so that any bundler can treat it as a plain asset.
export default defineConfig({
  root: fileURLToPath(new URL(".", import.meta.url)),
  build: {
    outDir: "dist",
    emptyOutDir: false,
    lib: { entry: "src/scan/worker.ts", formats: ["iife"], name: "worker", fileName: () => "scan-worker.js" },
  },
});
