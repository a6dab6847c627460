// The two calls, wherever their work is done.

import { say } from "../language/current.js";
import type { Job, Reply, Request } from "./jobs.js";
import { scanModule } from "./module.js";
import { checked, failure } from "./pixels.js";
import type { Corners, Pixels, Reading, ReadOptions, Straightened } from "./types.js";

export type Performer = (request: Request) => Promise<Reply>;

export const onThisThread: Performer = async (request) => (await import("./jobs.js")).perform(request);

export async function ask<Result>(performer: Performer, job: Job): Promise<Result> {
  const image = checked(job.image);
  const reply = await performer({ module: await scanModule(), job: { ...job, image } });
  if ("result" in reply) return reply.result as Result;
  const { id, message } = reply.failure;
  throw id ? failure(id) : new Error(say("picture-crashed", { reason: message }));
}

/** Reads the sudoku in a screenshot or a photo, on this thread. Rejects with the code `no-grid` if none shows. */
export function read_picture(image: Pixels, options?: ReadOptions): Promise<Reading> {
  return ask(onThisThread, { name: "read", image, corners: options?.corners });
}

/** What lies within the corners, as a square `side` pixels wide with the first corner at its top left. */
export function straighten(image: Pixels, corners: Corners, side: number): Promise<Straightened> {
  return ask(onThisThread, { name: "straighten", image, corners, side });
}
