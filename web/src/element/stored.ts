// A stored step or story, which needs only a small viewer build.

import type * as viewer from "../../wasm/viewer/viewer.js";
import type { Language } from "../language/current.js";
import { speak } from "../language/engine.js";
import { once } from "../once.js";
import type { Position } from "../types.js";
import { speakingClass } from "../ui/diagram.js";
import type { Content, Slide } from "./content.js";

export type Viewer = Pick<typeof viewer, "Pages" | "Diagram" | "add_language" | "set_language">;

/** `withStrips` gives a build that can draw them, where this one cannot. */
export function storedContent(
  element: Element,
  language: Language,
  first: Viewer,
  withStrips?: () => Promise<Viewer>,
): Content {
  const isStory = element.hasAttribute("story");
  const word = element.getAttribute(isStory ? "story" : "step")?.replace(/\s/g, "") ?? "";
  const answers = element.getAttribute("answers") ?? "";
  let build = first;
  const enter = (): void => speak(build, language.engine);
  enter();
  let pages = new build.Pages(word, isStory, answers);
  const places = new WeakMap<Position, [index: number, answer: number]>();
  const slide = (index: number, answer = 0): Slide => {
    enter();
    const page: Slide = pages.page(index, answer);
    places.set(page.position, [index, answer]);
    page.judge = (mark, isPlaced) => {
      const place = pages.judge(index, mark, isPlaced);
      return place >= 0 ? place : place === -1 ? "unproven" : "false";
    };
    return isStory
      ? { ...page, link: () => ({ story: word, page: `${index + 1}`, edit: "true" }) }
      : { ...page, telling: undefined, link: () => ({ step: word }) };
  };
  const Diagram = speakingClass(enter, (position, step) => {
    const [index = 0, answer] = places.get(position) ?? [];
    return new build.Diagram(pages, index, step && answer);
  });
  const addStrips =
    withStrips &&
    once(async () => {
      build = await withStrips();
      pages = new build.Pages(word, isStory, answers);
    });
  return { language, Diagram, length: pages.count(), slide, addStrips };
}
