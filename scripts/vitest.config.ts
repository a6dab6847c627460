import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

export default defineConfig(({ mode }) => ({
  root: fileURLToPath(new URL("..", import.meta.url)),
  test: {
    include:
      mode === "engines" ? ["www/test/engines/*.test.js"] : ["web/test/*.test.js", "www/test/*.test.js"],
    // The built package is tested as it ships, not as Vite would transform it.
    server: { deps: { external: [/web\/(dist|wasm)\//] } },
    // A browser test mostly waits, so no core is kept back for the runner.
    maxWorkers: "100%",
    testTimeout: 120_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000 } },
  },
}));
