// Bundles a module that wraps a library, so that the package needs no import map. The mode is its name.

import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

export default defineConfig(({ mode }) => ({
  root: fileURLToPath(new URL(".", import.meta.url)),
  build: {
    outDir: "dist",
    emptyOutDir: false,
    license: { fileName: `${mode}.licence.md` },
    lib: { entry: `src/${mode}.ts`, formats: ["es"], fileName: () => `${mode}.js` },
  },
}));
