// How a diagram takes its colours from the page that it is a guest on.

import type { Colors, Theme } from "../types.js";

const VARIABLES = ["background", "text", "strong", "weak", "removed"] as const;

let pixel: CanvasRenderingContext2D | null | undefined;

/** Any CSS colour as red, green and blue. */
function channels(color: string): number[] {
  pixel ??= document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  if (!pixel) return [0, 0, 0];
  pixel.clearRect(0, 0, 1, 1);
  pixel.fillStyle = color;
  pixel.fillRect(0, 0, 1, 1);
  return [...pixel.getImageData(0, 0, 1, 1).data.slice(0, 3)];
}

/** Without a theme of its own, a diagram is dark where the text around it is light. */
export function themeOf(host: Element): Theme {
  const chosen = host.getAttribute("theme")?.trim().toLowerCase() || "auto";
  if (chosen === "light" || chosen === "dark") return chosen;
  return channels(getComputedStyle(host).color).reduce((sum, channel) => sum + channel) > 3 * 140
    ? "dark"
    : "light";
}

/** The --lens-… variables that are set. `probe` lets the browser work out what colour each one is. */
export function colorsOf(probe: HTMLElement): Colors {
  const style = getComputedStyle(probe);
  const colors: Colors = {};
  for (const name of VARIABLES.filter((variable) => style.getPropertyValue(`--lens-${variable}`))) {
    probe.style.color = `var(--lens-${name})`;
    colors[name] = `#${channels(style.color)
      .map((channel) => channel.toString(16).padStart(2, "0"))
      .join("")}`;
  }
  return colors;
}
