import type { Pixels, ScanErrorCode } from "./types.js";

/** The largest picture that is read. */
export const MOST_PIXELS = 65_000_000;

function failure(code: ScanErrorCode, message: string): Error {
  return Object.assign(new Error(message), { code });
}

/** Throws `too-large` for a picture that would be refused, so that it need not be decoded first. */
export function expect_size(width: number, height: number): void {
  if (width * height <= MOST_PIXELS) return;
  const message = `This picture has more than ${MOST_PIXELS / 1e6} megapixels. Crop it or make it smaller.`;
  throw failure("too-large", message);
}

/** Just the pixels. A bad picture is refused here, before anything is fetched or copied. */
export function checked(image: Pixels): Pixels {
  const { data, width, height } = image ?? {};
  const hasSize = [width, height].every((side) => Number.isInteger(side) && side >= 0);
  if (hasSize) expect_size(width, height);
  if (hasSize && data?.BYTES_PER_ELEMENT === 1 && data.length === 4 * width * height) {
    return { data, width, height };
  }
  throw failure("option", "A picture is { data, width, height }, with four bytes, RGBA, for each pixel.");
}
