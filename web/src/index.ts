import instantiate, * as bindings from "../wasm/solver/solver.js";
import { once } from "./load.js";
import { solverModule } from "./solver-module.js";
import type {
  Candidate,
  Edit,
  Example,
  Failure,
  Format,
  Generated,
  Mistakes,
  Options,
  Path,
  Position,
  PuzzleRequest,
  Step,
  TechniqueId,
  TechniqueInfo,
  View,
} from "./types.js";

export type * from "./types.js";

/** What every call throws when it fails. The module stays usable afterwards. */
export type LensError = Error & Failure;

let isReady = false;

/** Loads the solver. After it, every other call is synchronous. */
export const init: () => Promise<void> = once(async () => {
  await instantiate({ module_or_path: await solverModule() });
  isReady = true;
});

function wasm(): typeof bindings {
  if (isReady) return bindings;
  throw Object.assign(new Error("Sudoku Lens is not loaded yet. Call `await init()` first."), {
    code: "option",
  });
}

/** Every puzzle in the text, in order. */
export function parse(text: string): Position[] {
  return wasm().parse(text);
}

/** Like `parse`, but only each puzzle's line of text, which is far quicker for a large collection. */
export function list(text: string): string[] {
  return wasm().list(text);
}

/** The text of a file in UTF-8 or UTF-16. */
export function decode_text(bytes: Uint8Array): string {
  return wasm().decode_text(bytes);
}

/** A person's chain in Eureka notation, verified and named. A chain that fails throws, with `partial` and `link`. */
export function check(puzzle: string, eureka: string): Step {
  return wasm().check(puzzle, eureka);
}

/** The first chain in a forum post, if it has one. */
export function find_chain(post: string): string | undefined {
  return wasm().find_chain(post);
}

/** The puzzle as text in another format. */
export function write(puzzle: string, format: Format): string {
  return wasm().write(puzzle, format);
}

/** What can be deduced in the position as it stands, easiest first. */
export function find_steps(puzzle: string, options?: Options): Step[] {
  return wasm().find_steps(puzzle, options);
}

/** The solve path: always the easiest technique, then its shortest proof. */
export function solve(puzzle: string, options?: Options): Path {
  return wasm().solve(puzzle, options);
}

/** The simplest step that removes a candidate from the position as it stands, if there is one. */
export function why(puzzle: string, candidate: Candidate, options?: Options): Step | undefined {
  return wasm().why(puzzle, candidate, options);
}

/** The first position on the solve path where a technique has a step that no simpler one names. */
export function find_example(puzzle: string, technique: TechniqueId): Example | undefined {
  return wasm().find_example(puzzle, technique);
}

/** The position after a step, which is verified first. */
export function apply(puzzle: string, step: Step): Position {
  return wasm().apply(puzzle, step);
}

/** The position after a player's change. */
export function edit(puzzle: string, change: Edit): Position {
  return wasm().edit(puzzle, change);
}

/** The wrong digits and the erased true candidates that leave a position without a solution. */
export function mistakes(puzzle: string): Mistakes {
  return wasm().mistakes(puzzle);
}

/** A standalone SVG picture of the position, and of a step in it. */
export function render(puzzle: string, step?: Step, view?: View): string {
  return wasm().render(puzzle, step, view);
}

/** A position and a step as one URL-safe word, which every later release can open. */
export function encode(puzzle: string, step: Step): string {
  return wasm().encode(puzzle, step);
}

/** Reads and verifies what `encode` wrote. */
export function decode(stored: string): { position: Position; step: Step } {
  return wasm().decode(stored);
}

/** Every technique, easiest first. */
export function techniques(): TechniqueInfo[] {
  return wasm().techniques();
}

/** A puzzle with one solution. Without a seed, a random one is used. */
export function generate(request?: PuzzleRequest): Generated {
  return wasm().generate({ ...request, seed: request?.seed ?? Math.floor(Math.random() * 2 ** 32) });
}
