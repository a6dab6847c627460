// What an element shows, from its attributes. A stored step or story needs only the small viewer build.

import * as viewer from "../../wasm/viewer/viewer.js";
import type { Language } from "../language/current.js";
import { speak } from "../language/engine.js";
import { compile } from "../load.js";
import { once } from "../once.js";
import type { Position } from "../types.js";
import { speakingClass } from "../ui/diagram.js";
import { isOn } from "./attributes.js";
import type { Content, Slide } from "./content.js";

const loadViewer = once(async ({ say }: Language) => {
  viewer.initSync({
    module: await compile(new URL("../../wasm/viewer/viewer_bg.wasm", import.meta.url), say),
  });
});

function storedContent(stored: string, isStory: boolean, language: Language): Content {
  const enter = (): void => speak(viewer, language.engine);
  enter();
  const pages = new viewer.Pages(stored, isStory);
  const word = stored.replace(/\s/g, "");
  const indexes = new WeakMap<Position, number>();
  const slide = (index: number): Slide => {
    enter();
    const page: Slide = pages.page(index);
    indexes.set(page.position, index);
    return isStory
      ? { ...page, link: () => ({ story: word, page: `${index + 1}` }) }
      : { ...page, telling: undefined, link: () => ({ step: word }) };
  };
  const Diagram = speakingClass(
    enter,
    (position, step) => new viewer.Diagram(pages, indexes.get(position) ?? 0, step !== undefined),
  );
  return { language, Diagram, length: pages.count(), slide };
}

export async function loadContent(element: Element, language: Language): Promise<Content> {
  const [story, step, puzzle, technique, chain] = ["story", "step", "puzzle", "technique", "chain"].map(
    (name) => element.getAttribute(name) ?? undefined,
  );
  const stored = story ?? step;
  if (stored !== undefined) {
    await loadViewer(language);
    return storedContent(stored, story !== undefined, language);
  }
  if (puzzle === undefined) throw new Error(language.say("nothing-to-show"));
  const { searchedContent } = await import("./searched.js");
  return searchedContent(
    puzzle,
    { technique: technique?.trim(), chain, isBare: isOn(element, "position") },
    language,
  );
}
