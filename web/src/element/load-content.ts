// What an element shows, from its attributes. A stored step needs only the small viewer build.

import { compile, once } from "../load.js";
import type { Position, Step } from "../types.js";
import type { Content, Slide } from "./content.js";

const viewer = once(async () => {
  const [bindings, module] = await Promise.all([
    import("../../wasm/viewer/viewer.js"),
    compile(new URL("../../wasm/viewer/viewer_bg.wasm", import.meta.url)),
  ]);
  await bindings.default({ module_or_path: module });
  return bindings;
});

export async function loadContent(element: Element): Promise<Content> {
  const [stored, puzzle, technique, chain] = ["step", "puzzle", "technique", "chain"].map((name) =>
    element.getAttribute(name),
  );
  if (typeof stored === "string") {
    const { Diagram, decode } = await viewer();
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
