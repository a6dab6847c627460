import { fileURLToPath } from "node:url";
import { build, type Rolldown } from "vite";

/** Builds a file of www/src by itself, as a classic script. Each of `constants` is written into it. */
export async function buildScript(file: string, constants: Record<string, unknown>): Promise<string> {
  const define = Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]);
  const entry = fileURLToPath(new URL(`../src/${file}`, import.meta.url));
  const [{ output }] = (await build({
    configFile: false,
    logLevel: "warn",
    define: Object.fromEntries(define),
    build: { write: false, target: "es2022", lib: { entry, formats: ["iife"], name: "script" } },
  })) as [Rolldown.RolldownOutput];
  return output[0].code;
}
