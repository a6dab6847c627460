import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses, so that the site works under any base path.
  base: "./",
  build: { assetsInlineLimit: 0, target: "es2022", cssTarget: "chrome123" },
});
