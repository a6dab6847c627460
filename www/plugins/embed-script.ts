import type { Plugin } from "vite";

/** Serves embed.js in development from where the build puts it, because it finds the solver by its own address. */
export function embedScript(): Plugin {
  return {
    name: "embed-script",
    configureServer(server) {
      server.middlewares.use((request, _, next) => {
        if (request.url === "/embed.js") request.url = "/src/embed/script.ts";
        next();
      });
    },
  };
}
