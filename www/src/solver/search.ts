import { type Signal, signal } from "@preact/signals-core";
import { isCancellation, type Progress, Searcher } from "sudoku-lens/searcher";
import { messageOf } from "sudoku-lens/ui";
import { say } from "../words.js";

/** While a search runs, and after it is stopped, `found` is the best that it has so far. */
export type Standing<T> = { found?: T } & (
  | { status: "idle" | "done" }
  | { status: "running"; progress?: Progress }
  | { status: "stopped"; reason: string }
);

/** One worker's search, as a signal. */
export class Search<T> {
  readonly standing: Signal<Standing<T>> = signal({ status: "idle" });
  readonly #searcher = new Searcher();

  /** The result, once it is final. */
  get result(): T | undefined {
    const { status, found } = this.standing.value;
    return status === "done" ? found : undefined;
  }

  async start(work: (searcher: Searcher) => Promise<T>): Promise<void> {
    this.standing.value = { status: "running" };
    const found = work(this.#searcher);
    try {
      this.standing.value = { status: "done", found: await found };
    } catch (error) {
      if (!isCancellation(error)) this.#stop(messageOf(error));
    }
  }

  report(progress: Progress, found: T | undefined): void {
    this.standing.value = { status: "running", progress, found: found ?? this.standing.peek().found };
  }

  cancel(): void {
    this.#searcher.cancel();
    if (this.standing.peek().status === "running") this.#stop(say("search-cancelled"));
  }

  forget(): void {
    this.#searcher.cancel();
    this.standing.value = { status: "idle" };
  }

  #stop(reason: string): void {
    this.standing.value = { status: "stopped", reason, found: this.standing.peek().found };
  }
}
