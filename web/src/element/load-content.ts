// What an element shows, from its attributes.

import type { Language } from "../language/current.js";
import { isOn, layoutOf } from "./attributes.js";
import type { Content } from "./content.js";
import { storedContent } from "./stored.js";

export async function loadContent(element: Element, language: Language): Promise<Content> {
  const [story, step, puzzle, technique, chain] = ["story", "step", "puzzle", "technique", "chain"].map(
    (name) => element.getAttribute(name) ?? undefined,
  );
  const word = story ?? step;
  if (word !== undefined)
    return storedContent(
      { word, isStory: story !== undefined, needsStrips: layoutOf(element) === "strip" },
      language,
    );
  if (puzzle === undefined) throw new Error(language.say("nothing-to-show"));
  const { searchedContent } = await import("./searched.js");
  return searchedContent(
    puzzle,
    { technique: technique?.trim(), chain, isBare: isOn(element, "position") },
    language,
  );
}
