// The whole picture, with four handles for the grid's corners.

import type { Corners, Point } from "sudoku-lens/scan";
import { h } from "sudoku-lens/ui";
import { say } from "../../words.js";
import { canvasOf } from "./pixels.js";

const NUDGES: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** As shares of the picture's shorter side. */
const [NUDGE, MARGIN] = [0.01, 0.1];

function middleSquare({ width, height }: ImageData): Corners {
  const half = Math.min(width, height) * (0.5 - MARGIN);
  const corner = (right: number, down: number): Point => [width / 2 + right * half, height / 2 + down * half];
  return [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)];
}

/** `corners` follows the handles. */
export function cornerPicker(
  image: ImageData,
  start: Corners | undefined,
): { element: HTMLElement; corners: Corners } {
  const { width, height } = image;
  const corners = structuredClone(start ?? middleSquare(image));
  const canvas = canvasOf(image, say("your-picture"));
  const shade = h("div", { class: "shade" });
  const inShares = ([x, y]: Point): string[] => [`${(100 * x) / width}%`, `${(100 * y) / height}%`];

  const names = [
    say("corner-top-left"),
    say("corner-top-right"),
    say("corner-bottom-right"),
    say("corner-bottom-left"),
  ];
  const handles = corners.map((corner, index) => {
    const handle = h("button", { type: "button", class: "handle", "aria-label": names[index] });
    const moveTo = (x: number, y: number): void => {
      corner[0] = Math.max(0, Math.min(width, x));
      corner[1] = Math.max(0, Math.min(height, y));
      const [left, top] = inShares(corner);
      Object.assign(handle.style, { left, top });
      shade.style.clipPath = `polygon(${corners.map((point) => inShares(point).join(" "))})`;
    };
    handle.addEventListener("pointerdown", ({ pointerId }) => handle.setPointerCapture(pointerId));
    handle.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
      if (!handle.hasPointerCapture(pointerId)) return;
      const box = canvas.getBoundingClientRect();
      moveTo(((clientX - box.left) * width) / box.width, ((clientY - box.top) * height) / box.height);
    });
    handle.addEventListener("keydown", (event) => {
      const [nudge, length] = [NUDGES[event.key], Math.min(width, height) * NUDGE];
      if (!nudge) return;
      event.preventDefault();
      moveTo(corner[0] + nudge[0] * length, corner[1] + nudge[1] * length);
    });
    moveTo(...corner);
    return handle;
  });
  return { element: h("div", { class: "corners" }, canvas, shade, ...handles), corners };
}
