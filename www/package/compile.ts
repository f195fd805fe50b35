import { type Layout, unpack } from "./unpack.js";

/** A module as a script holds it. */
export interface PackedModule {
  layout: Layout;
  /** Gzipped, in base64. */
  streams: string;
}

export async function compile({ layout, streams }: PackedModule): Promise<WebAssembly.Module> {
  const text = atob(streams);
  const gzipped = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) gzipped[i] = text.charCodeAt(i);
  const stream = new Response(gzipped).body?.pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  return WebAssembly.compile(unpack(bytes, layout));
}
