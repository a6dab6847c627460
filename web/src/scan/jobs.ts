// The reader's calls, in a form that both a worker and the page can run.

import * as bindings from "../../wasm/scan/scan.js";
import { once } from "../once.js";
import type { Corners, Pixels, Reading, ScanErrorId, Straightened } from "./types.js";

export type Job =
  | { name: "read"; image: Pixels; corners?: Corners }
  | { name: "straighten"; image: Pixels; corners: Corners; side: number };

export interface Request {
  module: WebAssembly.Module;
  job: Job;
}

/** A failure is plain data, because posting an Error would drop its id. One without an id is our fault. */
export type Reply = { result: Reading | Straightened } | { failure: { message: string; id?: ScanErrorId } };

let instantiate: (() => Promise<unknown>) | undefined;

function run(job: Job): Reading | Straightened {
  const { data, width, height } = job.image;
  const bytes = new Uint8Array(data.buffer, data.byteOffset, data.length);
  if (job.name === "read") return bindings.read_picture(bytes, width, height, job.corners);
  const square = bindings.straighten(bytes, width, height, job.corners, job.side);
  return { data: square as Straightened["data"], width: job.side, height: job.side };
}

export async function perform({ module, job }: Request): Promise<Reply> {
  try {
    // Two calls at once would otherwise each make an instance.
    instantiate ??= once(() => bindings.default({ module_or_path: module }));
    await instantiate();
    return { result: run(job) };
  } catch (error) {
    const { message, id } = error as Error & { id?: ScanErrorId };
    return { failure: { message, id } };
  }
}
