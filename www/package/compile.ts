import { fromBase64 } from "./base64.js";
import { type Layout, unpack } from "./unpack.js";

/** A module as a script holds it. */
export interface PackedModule {
  layout: Layout;
  /** Gzipped, in base64. */
  streams: string;
}

export async function compile({ layout, streams }: PackedModule): Promise<WebAssembly.Module> {
  const gzipped = fromBase64(streams);
  const stream = new Response(gzipped).body?.pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  return WebAssembly.compile(unpack(bytes, layout));
}
