// Content that needs the solver, which is fetched only if a page has some.

import { check, encode, type LensError, parse, techniques } from "../api.js";
import { init } from "../bindings.js";
import { Diagram } from "../diagram.js";
import type { JobInput, JobName, JobResult } from "../jobs.js";
import { PositionsAlong } from "../positions-along.js";
import { Searcher } from "../searcher.js";
import type { Path, Position, Step, TechniqueId } from "../types.js";
import type { Content, Slide } from "./content.js";

const searcher = new Searcher();
let queue: Promise<unknown> = Promise.resolve();

/** All of a page's diagrams take turns at one worker. */
function search<Name extends JobName>(name: Name, input: JobInput<Name>): Promise<JobResult<Name>> {
  const result = queue.then(() => searcher.run(name, input));
  queue = result.catch(() => {});
  return result;
}

function slideOf(position: Position, step: Step): Slide {
  return { position, step, stored: () => encode(position.text, step) };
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
  const positions = new PositionsAlong(start, path.steps);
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

export async function searchedContent(text: string, technique?: string, chain?: string): Promise<Content> {
  await init();
  const [position] = parse(text) as [Position];
  const puzzle = position.text;
  if (chain !== undefined) return single(checked(position, chain));
  if (!technique) return wholePath(position, await search("solve", { puzzle }));
  const example = await search("find_example", { puzzle, technique: technique as TechniqueId });
  if (example) return single(slideOf(example.position, example.step));
  const name = techniques().find(({ id }) => id === technique)?.name;
  return single({
    position,
    remark: { title: `No ${name}`, text: `There is no ${name} on this puzzle's solve path.` },
  });
}
