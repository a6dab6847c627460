import { fileURLToPath } from "node:url";
import type { Plugin } from "vite";
import { buildScript } from "./script.ts";

const source = (name: string): string => fileURLToPath(new URL(`../src/embed/${name}`, import.meta.url));

/** It finds the solver by its own address, so in development it is served from where the build puts it. */
const DEVELOPMENT_PATH = "assets/embed.js";

/** embed.js is built by itself, because it cannot share a chunk and still run as a classic script. */
function buildLoader(scriptPath: string): Promise<string> {
  return buildScript("embed/loader.ts", { SCRIPT_PATH: scriptPath });
}

/** Makes embed.js, the one file whose name never changes, and the script that it loads. */
export function embedScript(): Plugin {
  return {
    name: "embed-script",
    config: () => ({ build: { rolldownOptions: { input: { embed: source("script.ts") } } } }),
    async generateBundle(_, bundle) {
      const script = Object.values(bundle).find(
        (file) => file.type === "chunk" && file.isEntry && file.name === "embed",
      );
      if (!script) throw new Error("The build has no script for embed.js to load.");
      this.emitFile({ type: "asset", fileName: "embed.js", source: await buildLoader(script.fileName) });
    },
    configureServer(server) {
      server.middlewares.use((request, response, next) => {
        if (request.url === `/${DEVELOPMENT_PATH}`) request.url = "/src/embed/script.ts";
        if (request.url?.split("?")[0] !== "/embed.js") return next();
        buildLoader(DEVELOPMENT_PATH).then(
          (code) => response.writeHead(200, { "content-type": "text/javascript" }).end(code),
          next,
        );
      });
    },
  };
}
