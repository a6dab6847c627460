// The worker's side of a `Runner`.

import { type EngineWords, speak } from "./language/engine.js";
import type { Failure, Path } from "./types.js";

/** Most solves finish before the first report is due. */
const REPORT_EVERY_MS = 100;

/** How far a solve has come. */
export interface Progress {
  steps: number;
  candidatesLeft: number;
  /** With a short aim: the best whole path so far. */
  path?: Path;
}

export type Report = (progress: Progress) => void;
export type Jobs = Record<string, (input: never, report: Report) => unknown>;

export interface JobRequest {
  module: WebAssembly.Module;
  words: EngineWords;
  name: string;
  input: unknown;
}

/** Anything thrown without a code is a fault of ours, after which the wasm cannot be trusted. */
export type JobReply = { result: unknown } | { failure: Failure } | { crash: string };
export type Perform = (request: JobRequest, report: Report) => Promise<JobReply>;
type Bindings = Parameters<typeof speak>[0] & {
  default(source: { module_or_path: WebAssembly.Module }): Promise<unknown>;
};

export function performer(bindings: Bindings, jobs: Jobs): Perform {
  return async ({ module, words, name, input }, report) => {
    try {
      await bindings.default({ module_or_path: module });
      speak(bindings, words);
      return { result: (jobs[name] as Jobs[string])(input as never, report) };
    } catch (error) {
      // Posting an Error would drop its own fields.
      const isFailure = error instanceof Error && "code" in error && "id" in error;
      return isFailure
        ? { failure: { ...error, message: error.message } as Failure }
        : { crash: String(error) };
    }
  };
}

export function answerRequests(perform: Perform): void {
  self.onmessage = async ({ data }: MessageEvent<JobRequest>): Promise<void> => {
    self.postMessage("started");
    let reported = performance.now();
    const report = (progress: Progress): void => {
      if (!progress.path && performance.now() - reported < REPORT_EVERY_MS) return;
      reported = performance.now();
      self.postMessage({ progress });
    };
    self.postMessage(await perform(data, report));
  };
}
