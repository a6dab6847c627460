import { type JobRequest, type Progress, perform } from "./jobs.js";

/** Most solves finish before the first report is due. */
const REPORT_EVERY_MS = 100;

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
