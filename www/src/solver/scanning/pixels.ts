import { expect_size } from "sudoku-lens/scan";
import { h } from "sudoku-lens/ui";

/** The browser decodes the file. It knows the size once the file has loaded, before any pixel is decoded. */
export async function pixelsOf(file: File): Promise<ImageData> {
  const image = h("img", { src: URL.createObjectURL(file) });
  try {
    await new Promise((resolve, reject) => {
      image.onload = resolve;
      image.onerror = () =>
        reject(new Error("This browser cannot open that picture. Save it as PNG or JPEG."));
    });
    const [width, height] = [image.naturalWidth, image.naturalHeight];
    expect_size(width, height);
    const context = new OffscreenCanvas(width, height).getContext("2d");
    if (!context) throw new Error("This picture is too large for this browser. Crop it or make it smaller.");
    context.drawImage(image, 0, 0);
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
