// The page's own copy of the module: no exports that only the package calls, and short names.
import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import type { Plugin } from "esbuild";
import { GENERATED, MODULE } from "./build.js";
import { hasStamp, inlined, stampOf } from "./inline.js";
import { output, stop } from "../shell.mjs";

const TRIMMED = `${GENERATED}/site.wasm`;
const INLINED = `${GENERATED}/site-module.ts`;
const GLUE = `${GENERATED}/site-engine.js`;
/** Zopfli's rounds. More save under 0.1%. */
const EFFORT = 30;

/** What wasm-opt prints: each old name, then its new one. An import starts with its module. */
interface Renaming {
  imports: [string, string, string][];
  exports: [string, string][];
}

/** A plugin that swaps in a module with only those exports that `script` names. */
export async function siteModule(script: string): Promise<Plugin> {
  const whole = readFileSync(MODULE);
  const names = WebAssembly.Module.exports(new WebAssembly.Module(whole)).map(({ name }) => name);
  const unused = names.filter((name) => !new RegExp(`\\.${name}\\b`).test(script)).join();
  const stamp = stampOf(whole, unused);
  if (!hasStamp(INLINED, stamp)) {
    writeFileSync(GLUE, renamed(readFileSync(`${GENERATED}/engine.js`, "utf8"), trim(unused)));
    writeFileSync(INLINED, stamp + (await inlined(readFileSync(TRIMMED), EFFORT)));
  }
  return {
    name: "site-module",
    setup(bundler) {
      bundler.onResolve({ filter: /generated\/module\.js$/ }, () => ({ path: resolve(INLINED) }));
      bundler.onResolve({ filter: /generated\/engine\.js$/ }, () => ({ path: resolve(GLUE) }));
    },
  };
}

function trim(unused: string): Renaming {
  const passes = [
    `--remove-exports=${unused}`,
    "--remove-unused-module-elements",
    "--minify-imports-and-exports-and-modules",
    "--strip-target-features",
  ];
  const printed = output("wasm-opt", MODULE, ...passes, "-o", TRIMMED) ?? stop("wasm-opt failed.");
  return JSON.parse(printed) as Renaming;
}

function renamed(glue: string, { imports, exports }: Renaming): string {
  const short = new Map([...exports, ...imports.map(([, old, now]) => [old, now] as const)]);
  const importOrExport = /\b__wb\w+(?=: )|(?<=\bwasm\.)\w+/g;
  // wasm-opt calls the imports' module "a".
  return glue
    .replace(importOrExport, (name) => short.get(name) ?? name)
    .replace('"./engine_bg.js":', "a:");
}
