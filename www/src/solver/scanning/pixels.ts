import { h } from "sudoku-lens/ui";
import { say } from "../../words.js";

/** A grid needs far fewer, and older iPhones refuse a canvas of more than 16.7 million. */
const MOST_PIXELS_KEPT = 12_000_000;
/** More than any phone takes. */
const MOST_MEGAPIXELS = 210;

function unreadable({ type, name }: File): Error {
  return new Error(
    /hei[cf]$/i.test(type) || /\.hei[cf]$/i.test(name) ? say("no-heic") : say("picture-unreadable"),
  );
}

/** The browser decodes the file. It knows the size once the file has loaded, before any pixel is decoded. */
export async function pixelsOf(file: File): Promise<ImageData> {
  const image = h("img", { src: URL.createObjectURL(file) });
  try {
    await new Promise((resolve, reject) => {
      image.onload = resolve;
      image.onerror = () => reject(unreadable(file));
    });
    const pixels = image.naturalWidth * image.naturalHeight;
    if (pixels > MOST_MEGAPIXELS * 1e6)
      throw new Error(say("too-many-pixels", { megapixels: MOST_MEGAPIXELS }));
    const scale = Math.min(1, Math.sqrt(MOST_PIXELS_KEPT / pixels));
    const [width, height] = [Math.ceil(image.naturalWidth * scale), Math.ceil(image.naturalHeight * scale)];
    const context = new OffscreenCanvas(width, height).getContext("2d");
    if (!context) throw new Error(say("too-large-for-browser"));
    context.imageSmoothingQuality = "high";
    context.drawImage(image, 0, 0, width, height);
    return context.getImageData(0, 0, width, height);
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

export function canvasOf(image: ImageData, label: string): HTMLCanvasElement {
  const canvas = h("canvas", { width: image.width, height: image.height, role: "img", "aria-label": label });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}
