import { gzippedStreams, layout } from "../generated/module.js";
import { unpack } from "./unpack.js";

/** Compiles the module that is inlined in this script. */
export async function compile(): Promise<WebAssembly.Module> {
  const text = atob(gzippedStreams);
  const gzipped = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) gzipped[i] = text.charCodeAt(i);
  const stream = new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip"));
  const streams = new Uint8Array(await new Response(stream).arrayBuffer());
  return WebAssembly.compile(unpack(streams, layout));
}
