import { XzReadableStream } from "xz-decompress";

export function unpack(packed: ReadableStream<Uint8Array>): Promise<ArrayBuffer> {
  return new Response(new XzReadableStream(packed)).arrayBuffer();
}
