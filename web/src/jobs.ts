// The calls that can take long, in a form that both a worker and the page can run.

import * as bindings from "../wasm/solver/solver.js";
import type {
  Candidate,
  Example,
  Failure,
  Generated,
  Hints,
  Mistakes,
  Options,
  Path,
  PuzzleRequest,
  SheetFacts,
  Solvability,
  Step,
  TechniqueId,
} from "./types.js";

/** How far a solve has come. */
export interface Progress {
  steps: number;
  candidatesLeft: number;
  /** With a short aim: the best whole path so far. */
  path?: Path;
}

/** Whether a sheet can be finished, and if not, what is wrong in it. */
export type Review = Solvability & { mistakes?: Mistakes };

type Report = (progress: Progress) => void;

function review(sheet: string): Review {
  const { position, failure }: SheetFacts = bindings.read_sheet(sheet);
  const found: Solvability = position ? bindings.solutions(position.text) : { count: "none", failure };
  return found.count === "none" ? { ...found, mistakes: bindings.sheet_mistakes(sheet) } : found;
}

const JOBS = {
  find_steps: ({ puzzle, options }: { puzzle: string; options?: Options }): Step[] =>
    bindings.find_steps(puzzle, options),
  solve: ({ puzzle, options }: { puzzle: string; options?: Options }, report: Report): Path =>
    bindings.solve(
      puzzle,
      options,
      (steps: number, candidatesLeft: number) => report({ steps, candidatesLeft }),
      (path: Path) => report({ steps: path.steps.length, candidatesLeft: 0, path }),
    ),
  hints: (job: { puzzle: string; options?: Options }): Hints => bindings.hints(job.puzzle, job.options),
  refute: (job: { puzzle: string; candidate: Candidate; options?: Options }): Step[] =>
    bindings.refute(job.puzzle, job.candidate, job.options),
  review,
  why: (job: { puzzle: string; candidate: Candidate; options?: Options }): Step | undefined =>
    bindings.why(job.puzzle, job.candidate, job.options),
  find_example: (job: { puzzle: string; technique: TechniqueId }): Example | undefined =>
    bindings.find_example(job.puzzle, job.technique),
  generate: (request: PuzzleRequest): Generated => bindings.generate(request),
};

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type JobResult<Name extends JobName> = ReturnType<(typeof JOBS)[Name]>;

export interface JobRequest {
  module: WebAssembly.Module;
  name: JobName;
  input: unknown;
}

/** Anything thrown without a code is a fault of ours, after which the wasm cannot be trusted. */
export type JobReply = { result: unknown } | { failure: Failure } | { crash: string };

export async function perform({ module, name, input }: JobRequest, report: Report): Promise<JobReply> {
  try {
    await bindings.default({ module_or_path: module });
    return { result: JOBS[name](input as never, report) };
  } catch (error) {
    // Posting an Error would drop its own fields.
    const isFailure = error instanceof Error && "code" in error;
    return isFailure
      ? { failure: { ...error, message: error.message } as Failure }
      : { crash: String(error) };
  }
}
