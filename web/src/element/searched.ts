// Content that needs a search. The finder build is fetched only if a page has some.

import * as bindings from "../../wasm/finder/finder.js";
import type { LensError } from "../api.js";
import type { Language, UiSay } from "../language/current.js";
import { speak } from "../language/engine.js";
import { compile } from "../load.js";
import { once } from "../once.js";
import { Runner } from "../runner.js";
import type { Path, Position, Step, TechniqueInfo } from "../types.js";
import { speakingClass } from "../ui/diagram.js";
import { Waypoints } from "../waypoints.js";
import type { Content, Slide } from "./content.js";
import type { FinderJobs } from "./finder-jobs.js";

const module = once((say?: UiSay) =>
  compile(new URL("../../wasm/finder/finder_bg.wasm", import.meta.url), say),
);
const init = once(async (say: UiSay) => bindings.default({ module_or_path: await module(say) }));
const runner = new Runner<FinderJobs>({
  module,
  worker: new URL("../finder-worker.js", import.meta.url),
  onThisThread: () => import("./finder-jobs.js"),
});
let queue: Promise<unknown> = Promise.resolve();

/** All of a page's diagrams take turns at one worker. */
function inTurn<T>(search: () => Promise<T>): Promise<T> {
  const result = queue.then(search);
  queue = result.catch(() => {});
  return result;
}

/** The finder, ready to speak that language. */
function finder({ engine }: Language): typeof bindings {
  speak(bindings, engine);
  return bindings;
}

function slideOf(position: Position, step: Step): Slide {
  return { position, step, link: () => ({ step: bindings.encode(position.text, step) }) };
}

type Slides = Pick<Content, "length" | "slide">;

function single(slide: Slide): Slides {
  return { length: 1, slide: () => slide };
}

function ending({ status, solutions }: Path, say: UiSay): Slide["remark"] {
  if (status === "solved") return { title: say("solved-title"), text: say("solved") };
  return {
    title: say("stuck-title"),
    text: solutions === "many" ? say("many-solutions") : say("stuck"),
  };
}

function wholePath(start: Position, path: Path, language: Language): Slides {
  const positions = new Waypoints(start, path.steps, (puzzle, step) => finder(language).apply(puzzle, step));
  const slide = (index: number): Slide => {
    const [position, step] = [positions.at(index), path.steps[index]];
    return step ? slideOf(position, step) : { position, remark: ending(path, language.say) };
  };
  return { length: path.steps.length + 1, slide };
}

/** The faults of a chain whose links hold, and which claims nothing. */
const UNFINISHED: (string | undefined)[] = ["idle-chain", "outer-node-stays"];

/** A wrong chain is drawn as far as it holds, with the reason that it fails. */
function checked(position: Position, chain: string, language: Language): Slide {
  const { say } = language;
  try {
    return slideOf(position, finder(language).check(position.text, chain));
  } catch (error) {
    const { code, id, partial, message, cells } = error as LensError;
    if (UNFINISHED.includes(id))
      return { position, step: partial, remark: { title: say("chain-unfinished"), text: say("chain-idle") } };
    const isFalse = code === "bad-link" || code === "bad-conclusion";
    if (!isFalse && !partial) throw error;
    const title = isFalse ? say("chain-false") : say("chain-unread");
    return { position, step: partial, faulty: cells, remark: { title, text: message } };
  }
}

interface Wanted {
  technique?: string;
  chain?: string;
  /** Only the position, so no search is needed. */
  isBare: boolean;
}

async function slidesOf(
  text: string,
  { technique, chain, isBare }: Wanted,
  language: Language,
): Promise<Slides> {
  const [position] = finder(language).parse(text) as [Position];
  const puzzle = position.text;
  if (isBare) return single({ position });
  if (chain !== undefined) return single(checked(position, chain, language));
  if (!technique)
    return wholePath(
      position,
      await inTurn(() => runner.run("solve", puzzle, undefined, language)),
      language,
    );
  const example = await inTurn(() => runner.run("find_example", { puzzle, technique }, undefined, language));
  if (example) return single(slideOf(example.position, example.step));
  const name =
    (finder(language).techniques() as TechniqueInfo[]).find(({ id }) => id === technique)?.name ?? technique;
  const { say } = language;
  return single({
    position,
    remark: { title: say("no-example-title", { name }), text: say("no-example", { name }) },
  });
}

export async function searchedContent(text: string, wanted: Wanted, language: Language): Promise<Content> {
  await init(language.say);
  const Diagram = speakingClass(
    () => finder(language),
    (position, step) => new bindings.Diagram(position, step),
  );
  return { language, Diagram, ...(await slidesOf(text, wanted, language)) };
}
