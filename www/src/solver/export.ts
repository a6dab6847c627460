// Getting text and pictures out of the page.

import { button, h } from "sudoku-lens/ui";
import { say } from "../words.js";

/** What mail, feeds and forums show well. */
const PNG_WIDTH = 1200;

export function svgAddress(svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

export async function imageOf(svg: string): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = svgAddress(svg);
  await image.decode();
  return image;
}

export function pngOf(canvas: HTMLCanvasElement): Promise<Blob> {
  return new Promise((resolve, reject) => {
    canvas.toBlob((png) => (png ? resolve(png) : reject(new Error(say("png-failed")))));
  });
}

export async function toPng(svg: string): Promise<Blob> {
  const image = await imageOf(svg);
  const canvas = h("canvas", {
    width: PNG_WIDTH,
    height: Math.floor((image.height * PNG_WIDTH) / image.width),
  });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return pngOf(canvas);
}

/** It takes a promise, because Safari lets the clipboard be written only during the press itself. */
export async function copyPicture(png: Promise<Blob>, status: HTMLElement): Promise<void> {
  try {
    await navigator.clipboard.write([new ClipboardItem({ "image/png": png })]);
    status.replaceChildren(say("copied"));
  } catch {
    status.replaceChildren(say("picture-not-copied"));
  }
}

export function downloadPage(name: string, html: string): void {
  download(`${name}.html`, new Blob([html], { type: "text/html" }));
}

export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Where the clipboard is refused, the text is shown in `status` to be copied by hand. */
export function copyButton(
  label: string,
  text: () => string,
  status: HTMLElement,
  attributes = {},
): HTMLElement {
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text());
      status.replaceChildren(say("copied"));
    } catch {
      const box = h("textarea", { "aria-label": say("text-to-copy"), readonly: true, rows: 4 }, text());
      status.replaceChildren(say("copy-by-hand"), box);
      box.select();
    }
  };
  return button(label, copy, attributes);
}
