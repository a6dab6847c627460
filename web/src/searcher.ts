import type { JobInput, JobName, JobReply, JobRequest, JobResult, Progress } from "./jobs.js";
import { solverModule } from "./solver-module.js";
import { spawnWorker } from "./spawn-worker.js";

export type { JobInput, JobName, JobResult, Progress };

/** A worker that has not taken up its job by now is dead. */
const START_TIMEOUT_MS = 5000;
const ATTEMPTS = 2;

type Outcome = JobReply | { neverStarted: true };

/** Whether an error only says that a search was cancelled. */
export function isCancellation(error: unknown): boolean {
  return error instanceof DOMException && error.name === "AbortError";
}

/** Runs one search at a time in a worker. Where workers are forbidden, it runs on the page. */
export class Searcher {
  #worker?: Worker;
  #workersForbidden = false;
  #current?: AbortController;

  /** Cancels the search before it, so a late answer can never be taken for a newer one. */
  async run<Name extends JobName>(
    name: Name,
    input: JobInput<Name>,
    report: (progress: Progress) => void = () => {},
  ): Promise<JobResult<Name>> {
    this.cancel();
    this.#current = new AbortController();
    const { signal } = this.#current;
    const request = { module: await solverModule(), name, input };
    let outcome: Outcome = { neverStarted: true };
    for (let attempt = 0; attempt < ATTEMPTS && !this.#workersForbidden; attempt++) {
      signal.throwIfAborted();
      outcome = await this.#inWorker(request, signal, report);
      if ("result" in outcome || "failure" in outcome) break;
    }
    if ("neverStarted" in outcome) {
      this.#workersForbidden = true;
      outcome = await (await import("./jobs.js")).perform(request, report);
    }
    signal.throwIfAborted();
    if ("result" in outcome) return outcome.result as JobResult<Name>;
    if ("failure" in outcome) throw Object.assign(new Error(outcome.failure.message), outcome.failure);
    throw new Error("The search crashed. Your position is safe; try again, or with fewer techniques.");
  }

  cancel(): void {
    this.#current?.abort();
  }

  #inWorker(
    request: JobRequest,
    signal: AbortSignal,
    report: (progress: Progress) => void,
  ): Promise<Outcome> {
    return new Promise((resolve, reject) => {
      let started = false;
      const end = (keepWorker: boolean): void => {
        clearTimeout(watchdog);
        signal.removeEventListener("abort", abort);
        if (keepWorker) return;
        this.#worker?.terminate();
        this.#worker = undefined;
      };
      const abort = (): void => {
        end(false);
        reject(signal.reason);
      };
      const die = (event?: Event): void => {
        event?.preventDefault();
        end(false);
        resolve(started ? { crash: "The worker stopped." } : { neverStarted: true });
      };
      const watchdog = setTimeout(die, START_TIMEOUT_MS);
      signal.addEventListener("abort", abort);
      try {
        this.#worker ??= spawnWorker(new URL("./search-worker.js", import.meta.url));
        this.#worker.onerror = die;
        this.#worker.onmessage = ({ data }: MessageEvent<"started" | { progress: Progress } | JobReply>) => {
          started = true;
          clearTimeout(watchdog);
          if (data === "started") return;
          if ("progress" in data) return report(data.progress);
          end(!("crash" in data));
          resolve(data);
        };
        this.#worker.postMessage(request);
      } catch {
        die();
      }
    });
  }
}
