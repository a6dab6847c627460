// What an element shows, from its attributes, with the smallest build that can show it.

import * as viewer from "../../wasm/viewer/viewer.js";
import type { UiSay } from "../language/current.js";
import { compile } from "../load.js";
import { once } from "../once.js";
import { isOn, layoutOf } from "./attributes.js";
import type { Loader } from "./content.js";
import { storedContent, type Viewer } from "./stored.js";

const loadViewer = once(async (say: UiSay): Promise<Viewer> => {
  viewer.initSync({
    module: await compile(new URL("../../wasm/viewer/viewer_bg.wasm", import.meta.url), say),
  });
  return viewer;
});

export const loadContent: Loader = async (element, language) => {
  const { say } = language;
  if (element.hasAttribute("story") || element.hasAttribute("step")) {
    const withStrips = async (): Promise<Viewer> => (await import("./strips-build.js")).loadStrips(say);
    return layoutOf(element) === "strip"
      ? storedContent(element, language, await withStrips())
      : storedContent(element, language, await loadViewer(say), withStrips);
  }
  const [puzzle, technique, chain] = ["puzzle", "technique", "chain"].map(
    (name) => element.getAttribute(name) ?? undefined,
  );
  if (puzzle === undefined) throw new Error(say("nothing-to-show"));
  const { searchedContent } = await import("./searched.js");
  return searchedContent(
    puzzle,
    { technique: technique?.trim(), chain, isBare: isOn(element, "position") },
    language,
  );
};
