import { spawnWorker } from "../spawn-worker.js";
import { ask, onThisThread, type Performer } from "./calls.js";
import type { Reply } from "./jobs.js";
import type { Corners, Pixels, Reading, ReadOptions, Straightened } from "./types.js";

/**
 * `read_picture` and `straighten` in a worker, or on the page where workers are forbidden. It loads nothing
 * until its first call. Calls are answered in order, and the caller keeps its pixels.
 */
export class Scanner {
  #worker?: Worker;
  #workersForbidden = false;
  #open = new AbortController();

  read_picture(image: Pixels, options?: ReadOptions): Promise<Reading> {
    return ask(this.#performer(), { name: "read", image, corners: options?.corners });
  }

  straighten(image: Pixels, corners: Corners, side: number): Promise<Straightened> {
    return ask(this.#performer(), { name: "straighten", image, corners, side });
  }

  /** Frees the worker's memory, and rejects unanswered calls with an `AbortError`. A later call starts afresh. */
  cancel(): void {
    this.#open.abort();
    this.#open = new AbortController();
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  #performer(): Performer {
    const { signal } = this.#open;
    return async (request) => {
      signal.throwIfAborted();
      const reply = (await this.#inWorker(request, signal)) ?? (await onThisThread(request));
      signal.throwIfAborted();
      return reply;
    };
  }

  /** Nothing, if the worker does not run. */
  #inWorker(request: Parameters<Performer>[0], signal: AbortSignal): Promise<Reply | undefined> {
    const worker = this.#started();
    if (!worker) return Promise.resolve(undefined);
    const { port1, port2 } = new MessageChannel();
    const waiting = new AbortController();
    return new Promise<Reply | undefined>((resolve, reject) => {
      signal.addEventListener("abort", () => reject(signal.reason), { signal: waiting.signal });
      worker.addEventListener("error", () => resolve(undefined), { signal: waiting.signal });
      port1.onmessage = ({ data }: MessageEvent<Reply>) => resolve(data);
      worker.postMessage(request, [port2]);
    }).finally(() => {
      waiting.abort();
      port1.close();
    });
  }

  #started(): Worker | undefined {
    if (this.#workersForbidden) return undefined;
    try {
      this.#worker ??= spawnWorker(new URL("../scan-worker.js", import.meta.url));
      this.#worker.onerror = (event) => {
        event.preventDefault();
        this.#workersForbidden = true;
      };
    } catch {
      this.#workersForbidden = true;
    }
    return this.#worker;
  }
}
