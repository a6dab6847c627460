// A stored step or story, which needs only a small viewer build.

import * as viewer from "../../wasm/viewer/viewer.js";
import type { Language } from "../language/current.js";
import { speak } from "../language/engine.js";
import { compile } from "../load.js";
import { once } from "../once.js";
import type { Position } from "../types.js";
import { speakingClass } from "../ui/diagram.js";
import type { Content, Slide } from "./content.js";

type Build = Pick<typeof viewer, "Pages" | "Diagram" | "add_language" | "set_language">;

const loadViewer = once(async ({ say }: Language): Promise<Build> => {
  viewer.initSync({
    module: await compile(new URL("../../wasm/viewer/viewer_bg.wasm", import.meta.url), say),
  });
  return viewer;
});

/** Strips add a tenth to the download, so only those who ask for one get this build. */
const loadStrips = once(async ({ say }: Language): Promise<Build> => {
  const [strips, module] = await Promise.all([
    import("../../wasm/strips/strips.js"),
    compile(new URL("../../wasm/strips/strips_bg.wasm", import.meta.url), say),
  ]);
  strips.initSync({ module });
  return strips;
});

export interface Stored {
  word: string;
  isStory: boolean;
  needsStrips: boolean;
}

export async function storedContent(
  { word, isStory, needsStrips }: Stored,
  language: Language,
): Promise<Content> {
  let build = await (needsStrips ? loadStrips : loadViewer)(language);
  const enter = (): void => speak(build, language.engine);
  enter();
  let pages = new build.Pages(word, isStory);
  const linked = word.replace(/\s/g, "");
  const indexes = new WeakMap<Position, number>();
  const slide = (index: number): Slide => {
    enter();
    const page: Slide = pages.page(index);
    indexes.set(page.position, index);
    return isStory
      ? { ...page, link: () => ({ story: linked, page: `${index + 1}` }) }
      : { ...page, telling: undefined, link: () => ({ step: linked }) };
  };
  const Diagram = speakingClass(
    enter,
    (position, step) => new build.Diagram(pages, indexes.get(position) ?? 0, step !== undefined),
  );
  const addStrips = async (): Promise<void> => {
    build = await loadStrips(language);
    pages = new build.Pages(word, isStory);
  };
  return {
    language,
    Diagram,
    length: pages.count(),
    slide,
    addStrips: needsStrips ? undefined : once(addStrips),
  };
}
