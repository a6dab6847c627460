// The searches that an element makes.

import instantiate, { easiest_path, find_example } from "../../wasm/finder/finder.js";
import type { Example, Path } from "../types.js";
import { type Perform, performer } from "../work.js";

const JOBS = {
  solve: (puzzle: string): Path => easiest_path(puzzle),
  find_example: (job: { puzzle: string; technique: string }): Example | undefined =>
    find_example(job.puzzle, job.technique),
};

export type FinderJobs = typeof JOBS;
export const perform: Perform = performer(instantiate, JOBS);
