// The searches that an element makes.

import * as finder from "../../wasm/finder/finder.js";
import type { Example, Path } from "../types.js";
import { type Perform, performer } from "../work.js";

const JOBS = {
  solve: (puzzle: string): Path => finder.easiest_path(puzzle),
  find_example: (job: { puzzle: string; technique: string }): Example | undefined =>
    finder.find_example(job.puzzle, job.technique),
};

export type FinderJobs = typeof JOBS;
export const perform: Perform = performer(finder, JOBS);
