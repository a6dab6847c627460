import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

export default defineConfig({
  root: fileURLToPath(new URL(".", import.meta.url)),
  build: {
    outDir: "dist",
    emptyOutDir: false,
    license: { fileName: "decoder.licence.md" },
    lib: { entry: "src/decoder.ts", formats: ["es"], fileName: () => "decoder.js" },
  },
});
