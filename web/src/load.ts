/** Runs `task` once and shares its result. A failure is forgotten, so that the next call tries again. */
export function once<T>(task: () => Promise<T>): () => Promise<T> {
  let result: Promise<T> | undefined;
  return () => {
    result ??= task().catch((error: unknown) => {
      result = undefined;
      throw error;
    });
    return result;
  };
}

export async function download(url: URL): Promise<Response> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`Could not load ${url}: the server answered ${response.status}.`);
  return response;
}

/** Compiles a wasm file, in a browser, a worker or Node. */
export async function compile(url: URL): Promise<WebAssembly.Module> {
  if (url.protocol === "file:" && typeof document === "undefined") {
    // A variable, so that bundlers leave the import alone.
    const files = "node:fs/promises";
    const { readFile } = await import(/* @vite-ignore */ /* webpackIgnore: true */ files);
    return WebAssembly.compile(await readFile(url));
  }
  const response = await download(url);
  // Streaming needs the right content type, which not every host sends.
  const streams = response.headers.get("content-type") === "application/wasm";
  return streams ? WebAssembly.compileStreaming(response) : WebAssembly.compile(await response.arrayBuffer());
}
