// What an element shows, from its attributes. A stored step needs only the small viewer build.

import { Diagram, decode, initSync } from "../../wasm/viewer/viewer.js";
import { once } from "../load.js";
import type { Position, Step } from "../types.js";
import type { Content, Slide } from "./content.js";
import { compilePacked } from "./packed.js";

const loadViewer = once(async () => {
  initSync({ module: await compilePacked(new URL("../../wasm/viewer/viewer_bg.wasm.xz", import.meta.url)) });
});

export async function loadContent(element: Element): Promise<Content> {
  const [stored, puzzle, technique, chain] = ["step", "puzzle", "technique", "chain"].map((name) =>
    element.getAttribute(name),
  );
  if (typeof stored === "string") {
    await loadViewer();
    const slide: Slide = { ...decode(stored), stored: () => stored.replace(/\s/g, "") };
    class StoredDiagram extends Diagram {
      constructor(_: Position, step: Step | undefined) {
        super(stored as string, step !== undefined);
      }
    }
    return { Diagram: StoredDiagram, length: 1, slide: () => slide };
  }
  if (typeof puzzle !== "string") throw new Error('It needs a "step" or a "puzzle" to show.');
  const { searchedContent } = await import("./searched.js");
  return searchedContent(puzzle, technique?.trim(), chain ?? undefined);
}
