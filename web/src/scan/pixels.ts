import { say } from "../language/current.js";
import type { Pixels, ScanErrorCode, ScanErrorId } from "./types.js";

/** The largest picture that is read. */
export const MOST_PIXELS = 65_000_000;

const LONGEST_SIDE = 4096;

const FAILURES: Record<ScanErrorId, [ScanErrorCode, () => string]> = {
  "too-large": ["too-large", () => say("picture-too-large", { megapixels: MOST_PIXELS / 1e6 })],
  "no-grid": ["no-grid", () => say("picture-no-grid")],
  "other-size": ["no-grid", () => say("picture-other-size")],
  "bad-pixels": ["option", () => say("picture-bad-pixels")],
  "bad-corners": ["option", () => say("picture-bad-corners")],
  "bad-side": ["option", () => say("picture-bad-side", { longest: `${LONGEST_SIDE}` })],
};

/** The reader's wasm has no catalogue, so its failures get their words here. */
export function failure(id: ScanErrorId): Error {
  const [code, message] = FAILURES[id];
  return Object.assign(new Error(message()), { code, id });
}

/** Throws `too-large` for a picture that would be refused, so that it need not be decoded first. */
export function expect_size(width: number, height: number): void {
  if (width * height > MOST_PIXELS) throw failure("too-large");
}

/** Just the pixels. A bad picture is refused here, before anything is fetched or copied. */
export function checked(image: Pixels): Pixels {
  const { data, width, height } = image ?? {};
  const hasSize = [width, height].every((side) => Number.isInteger(side) && side >= 0);
  if (hasSize) expect_size(width, height);
  if (hasSize && data?.BYTES_PER_ELEMENT === 1 && data.length === 4 * width * height) {
    return { data, width, height };
  }
  throw failure("bad-pixels");
}
