import { perform, type Request } from "./jobs.js";

self.onmessage = async ({ data, ports: [port] }: MessageEvent<Request>): Promise<void> => {
  port?.postMessage(await perform(data));
};
