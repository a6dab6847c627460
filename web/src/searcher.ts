import type { JobInput, JobName, JobResult, Review, SolverJobs } from "./jobs.js";
import { Runner } from "./runner.js";
import { solverModule } from "./solver-module.js";
import type { Progress } from "./work.js";

export { isCancellation } from "./runner.js";
export type { JobInput, JobName, JobResult, Progress, Review };

/** Runs one search at a time in a worker. Where workers are forbidden, it runs on the page. */
export class Searcher extends Runner<SolverJobs> {
  constructor() {
    super({
      module: solverModule,
      worker: new URL("./search-worker.js", import.meta.url),
      onThisThread: () => import("./jobs.js"),
    });
  }
}
