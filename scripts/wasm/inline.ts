// A module as a script. Inlined, it loads the same way in Node, a bundler, a sandbox and file://.
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { unpack } from "../../www/package/unpack.js";
import { pack } from "./pack.js";
import { shortHash } from "../release.js";

const FOLDER = "scripts/wasm";

/** The script's text. With no `effort`, zlib stands in for Zopfli. */
export async function inlined(wasm: Uint8Array, effort: number): Promise<string> {
  const { streams, layout } = pack(wasm);
  if (Buffer.compare(unpack(streams, layout), wasm)) throw new Error("The module does not unpack.");
  const gzipped = effort > 0 ? await zopfli(streams, effort) : gzipSync(streams);
  const packed = { layout, streams: Buffer.from(gzipped).toString("base64") };
  return `import type { PackedModule } from "../package/compile.js";
export const packed: PackedModule = ${JSON.stringify(packed)};
`;
}

async function zopfli(bytes: Buffer, numiterations: number): Promise<Uint8Array> {
  const { gzipAsync } = await import("@gfx/zopfli");
  return gzipAsync(bytes, { numiterations, blocksplittingmax: 0 });
}

/** A first line for a file that is slow to make, which changes with its inputs and the build. */
export function stampOf(...inputs: (string | Buffer)[]): string {
  const scripts = readdirSync(FOLDER).map((name) => `${FOLDER}/${name}`);
  const build = [...scripts, "www/package/unpack.ts"].map((path) => readFileSync(path));
  return `// ${shortHash(...inputs, ...build)}\n`;
}

export function hasStamp(path: string, stamp: string): boolean {
  return existsSync(path) && readFileSync(path, "utf8").startsWith(stamp);
}
