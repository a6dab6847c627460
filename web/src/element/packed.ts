import { download } from "../load.js";
import { unpack } from "../xz.js";

/** Compiles one of the builds that blogs fetch. */
export async function compilePacked(url: URL): Promise<WebAssembly.Module> {
  const packed = await (await download(url)).blob();
  return WebAssembly.compile(await unpack(packed.stream()));
}
