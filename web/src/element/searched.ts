// Content that needs a search. The finder build is fetched only if a page has some.

import instantiate, { apply, check, Diagram, encode, parse, techniques } from "../../wasm/finder/finder.js";
import type { LensError } from "../api.js";
import { compile, once } from "../load.js";
import { Runner } from "../runner.js";
import type { Path, Position, Step, TechniqueInfo } from "../types.js";
import { Waypoints } from "../waypoints.js";
import type { Content, Slide } from "./content.js";
import type { FinderJobs } from "./finder-jobs.js";

const module = once(() => compile(new URL("../../wasm/finder/finder_bg.wasm", import.meta.url)));
const init = once(async () => instantiate({ module_or_path: await module() }));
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

function slideOf(position: Position, step: Step): Slide {
  return { position, step, link: () => ({ step: encode(position.text, step) }) };
}

function single(slide: Slide): Content {
  return { Diagram, length: 1, slide: () => slide };
}

function ending({ status, solutions }: Path): Slide["remark"] {
  if (status === "solved") return { title: "Solved", text: "Every cell is filled." };
  return {
    title: "Stuck",
    text: solutions === "many" ? "This grid has more than one solution." : "No technique applies.",
  };
}

function wholePath(start: Position, path: Path): Content {
  const positions = new Waypoints(start, path.steps, apply);
  const slide = (index: number): Slide => {
    const [position, step] = [positions.at(index), path.steps[index]];
    return step ? slideOf(position, step) : { position, remark: ending(path) };
  };
  return { Diagram, length: path.steps.length + 1, slide };
}

/** A wrong chain is drawn as far as it holds, with the reason that it fails. */
function checked(position: Position, chain: string): Slide {
  try {
    return slideOf(position, check(position.text, chain));
  } catch (error) {
    const { code, partial, message } = error as LensError;
    const isFalse = code === "bad-link" || code === "bad-conclusion";
    if (!isFalse && !partial) throw error;
    const title = isFalse ? "This chain does not hold" : "Part of this chain cannot be read";
    return { position, step: partial, remark: { title, text: message } };
  }
}

interface Wanted {
  technique?: string;
  chain?: string;
  /** Only the position, so no search is needed. */
  isBare: boolean;
}

export async function searchedContent(text: string, { technique, chain, isBare }: Wanted): Promise<Content> {
  await init();
  const [position] = parse(text) as [Position];
  const puzzle = position.text;
  if (isBare) return single({ position });
  if (chain !== undefined) return single(checked(position, chain));
  if (!technique) return wholePath(position, await inTurn(() => runner.run("solve", puzzle)));
  const example = await inTurn(() => runner.run("find_example", { puzzle, technique }));
  if (example) return single(slideOf(example.position, example.step));
  const name = (techniques() as TechniqueInfo[]).find(({ id }) => id === technique)?.name;
  return single({
    position,
    remark: { title: `No ${name}`, text: `There is no ${name} on this puzzle's solve path.` },
  });
}
