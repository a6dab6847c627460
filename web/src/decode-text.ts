import { wasm } from "./bindings.js";
import { legacyHookDecode } from "./decoder.js";

/** Enough of a file to tell a picture or an archive. */
const HEAD_BYTES = 1024;

/**
 * The text of a file in UTF-8, or in the UTF-16 that a byte order mark announces, without NULs.
 * Any other byte becomes U+FFFD, which `parse` reads as whatever makes a whole grid.
 */
export function decode_text(bytes: Uint8Array): string {
  const file = new Uint8Array(bytes);
  wasm().expect_text(file.subarray(0, HEAD_BYTES));
  return legacyHookDecode(file).replaceAll("\0", "");
}
