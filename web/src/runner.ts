import { currentLanguage, type Language } from "./language/current.js";
import { spawnWorker } from "./spawn-worker.js";
import type { JobReply, JobRequest, Jobs, Perform, Progress, Report } from "./work.js";

/** A worker that has not taken up its job by now is dead. */
const START_TIMEOUT_MS = 5000;
const ATTEMPTS = 2;
/** Most searches end sooner than this, so waiting for a cancelled one is cheaper than starting a worker. */
const GRACE_MS = 400;

/** Once a worker has run here, one that does not start means trouble with the network, not a ban. */
let haveWorkersRun = false;

type Outcome = JobReply | { neverStarted: true };

/** Whether an error only says that a search was cancelled. */
export function isCancellation(error: unknown): boolean {
  return error instanceof DOMException && error.name === "AbortError";
}

/** A build of the wasm, with the two places where its jobs can run. */
export interface Engine {
  module(): Promise<WebAssembly.Module>;
  worker: URL;
  onThisThread(): Promise<{ perform: Perform }>;
}

/** Runs one job at a time in a worker. Where workers are forbidden, it runs on the page. */
export class Runner<Table extends Jobs> {
  readonly #engine: Engine;
  #worker?: Worker;
  #current?: AbortController;
  /** Settles when the worker has finished its last job, or has been stopped. */
  #free: Promise<unknown> = Promise.resolve();

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  /** Cancels the search before it, so a late answer can never be taken for a newer one. */
  async run<Name extends keyof Table & string>(
    name: Name,
    input: Parameters<Table[Name]>[0],
    report: (progress: Progress) => void = () => {},
    { say, engine: words }: Language = currentLanguage(),
  ): Promise<ReturnType<Table[Name]>> {
    this.cancel();
    this.#current = new AbortController();
    const { signal } = this.#current;
    const cancelled = new Promise<never>((_, reject) => {
      signal.addEventListener("abort", () => reject(signal.reason));
    });
    const reportIfWanted = (progress: Progress): void => void (signal.aborted || report(progress));
    const work = this.#free.then(async () =>
      this.#attempt({ module: await this.#engine.module(), words, name, input }, signal, reportIfWanted),
    );
    this.#free = work.catch(() => {});
    const outcome = await Promise.race([cancelled, work]);
    signal.throwIfAborted();
    if ("result" in outcome) return outcome.result as ReturnType<Table[Name]>;
    if ("failure" in outcome) throw Object.assign(new Error(outcome.failure.message), outcome.failure);
    if ("neverStarted" in outcome) throw new Error(say("search-not-started"));
    throw new Error(say("search-crashed"));
  }

  cancel(): void {
    this.#current?.abort();
  }

  async #attempt(request: JobRequest, signal: AbortSignal, report: Report): Promise<Outcome> {
    let outcome: Outcome = { neverStarted: true };
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      signal.throwIfAborted();
      outcome = await this.#inWorker(request, signal, report);
      if ("result" in outcome || "failure" in outcome) break;
    }
    signal.throwIfAborted();
    if ("neverStarted" in outcome && !haveWorkersRun)
      return (await this.#engine.onThisThread()).perform(request, report);
    return outcome;
  }

  #inWorker(request: JobRequest, signal: AbortSignal, report: Report): Promise<Outcome> {
    return new Promise((resolve) => {
      let started = false;
      let watchdog = setTimeout(() => die(), START_TIMEOUT_MS);
      const giveGrace = (): void => {
        clearTimeout(watchdog);
        watchdog = setTimeout(die, GRACE_MS);
      };
      const end = (outcome: Outcome): void => {
        clearTimeout(watchdog);
        signal.removeEventListener("abort", giveGrace);
        if (!("result" in outcome || "failure" in outcome)) {
          this.#worker?.terminate();
          this.#worker = undefined;
        }
        resolve(outcome);
      };
      const die = (event?: Event): void => {
        event?.preventDefault();
        end(started ? { crash: "The worker stopped." } : { neverStarted: true });
      };
      const hear = ({ data }: MessageEvent<"started" | { progress: Progress } | JobReply>): void => {
        started = haveWorkersRun = true;
        if (!signal.aborted) clearTimeout(watchdog);
        if (data === "started") return;
        if ("progress" in data) report(data.progress);
        else end(data);
      };
      signal.addEventListener("abort", giveGrace);
      try {
        this.#worker ??= spawnWorker(this.#engine.worker);
        this.#worker.onerror = die;
        this.#worker.onmessage = hear;
        this.#worker.postMessage(request);
      } catch {
        die();
      }
    });
  }
}
