// What an element shows, from its attributes. A stored step or story needs only the small viewer build.

import { Diagram, initSync, Pages } from "../../wasm/viewer/viewer.js";
import { compile, once } from "../load.js";
import type { Position, Step } from "../types.js";
import { isOn } from "./attributes.js";
import type { Content, Slide } from "./content.js";

const loadViewer = once(async () => {
  initSync({ module: await compile(new URL("../../wasm/viewer/viewer_bg.wasm", import.meta.url)) });
});

function storedContent(stored: string, isStory: boolean): Content {
  const pages = new Pages(stored, isStory);
  const word = stored.replace(/\s/g, "");
  const indexes = new WeakMap<Position, number>();
  const slide = (index: number): Slide => {
    const page: Slide = pages.page(index);
    indexes.set(page.position, index);
    return isStory
      ? { ...page, link: () => ({ story: word, page: `${index + 1}` }) }
      : { ...page, telling: undefined, link: () => ({ step: word }) };
  };
  class StoredDiagram extends Diagram {
    constructor(position: Position, step: Step | undefined) {
      super(pages, indexes.get(position) ?? 0, step !== undefined);
    }
  }
  return { Diagram: StoredDiagram, length: pages.count(), slide };
}

export async function loadContent(element: Element): Promise<Content> {
  const [story, step, puzzle, technique, chain] = ["story", "step", "puzzle", "technique", "chain"].map(
    (name) => element.getAttribute(name) ?? undefined,
  );
  const stored = story ?? step;
  if (stored !== undefined) {
    await loadViewer();
    return storedContent(stored, story !== undefined);
  }
  if (puzzle === undefined) throw new Error('It needs a "step", a "story" or a "puzzle" to show.');
  const { searchedContent } = await import("./searched.js");
  return searchedContent(puzzle, { technique: technique?.trim(), chain, isBare: isOn(element, "position") });
}
