// The static site, in dist/.
import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { type BuildOptions, type Plugin, build, transformSync } from "esbuild";
import { type Files, oneFile, shortHash, stamped } from "./release.js";
import { siteModule } from "./wasm/site-module.js";

/** esbuild leaves template strings alone, and their indentation is a tenth of the script. */
const compactTemplates: Plugin = {
  name: "compact-templates",
  setup(bundler) {
    bundler.onLoad({ filter: /www[\\/].*\.ts$/ }, ({ path }) => {
      const contents = readFileSync(path, "utf8")
        .replace(/\bcss`([^`$]*)`/g, (_, sheet: string) => `css\`${minifiedCss(sheet)}\``)
        .replace(/\n\s+/g, "\n");
      return { contents, loader: "ts" };
    });
  },
};

function minifiedCss(sheet: string): string {
  return sheet.includes("{") ? transformSync(sheet, { loader: "css", minify: true }).code : sheet;
}

async function bundle(entry: string, { plugins = [], define }: BuildOptions = {}): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    format: "iife",
    target: "es2022",
    plugins: [compactTemplates, ...plugins],
    define,
  });
  return outputFiles.map((file) => file.text).join("");
}

/** A byte order mark, so that the script reads as UTF-8 in a host page of any encoding. */
const BOM = "\ufeff";
const STATIC = "www/site/static";

/** How to bundle anything that holds the worker or the module. */
async function engineOptions(trimmed: boolean): Promise<BuildOptions> {
  const worker = "www/worker/main.ts";
  const plugins = trimmed ? [await siteModule(await bundle(worker))] : [];
  const source = await bundle(worker, { plugins });
  const event = `dicepluck-engine-${shortHash(source, await bundle("www/engine.ts", { plugins }))}`;
  const define = { WORKER_SOURCE: JSON.stringify(source), ENGINE_EVENT: JSON.stringify(event) };
  return { plugins, define };
}

async function siteFiles(options: BuildOptions): Promise<Files> {
  const copied = readdirSync(STATIC).map((name) => [name, readFileSync(`${STATIC}/${name}`)]);
  return {
    ...(Object.fromEntries(copied) as Files),
    "index.html": readFileSync("index.html", "utf8").replace(/\n\s+/g, "\n"),
    "elements.js": BOM + (await bundle("www/elements.ts", options)),
    "engine.js": await bundle("www/engine.ts", options),
    "site.js": await bundle("www/site/main.ts"),
    "site.css": await bundle("www/site/site.css"),
    "frame.js": await bundle("www/site/frame.ts"),
    "frame.css": await bundle("www/site/frame.css"),
    "sample.css": await bundle("www/site/sample.css"),
    "service-worker.js": await bundle("www/site/service-worker.ts"),
  };
}

export async function buildSite(trimmed: boolean): Promise<void> {
  const options = await engineOptions(trimmed);
  const files = await siteFiles(options);
  rmSync("dist", { recursive: true, force: true });
  mkdirSync("dist");
  for (const [name, content] of Object.entries(stamped(files))) {
    writeFileSync(`dist/${name}`, content);
  }
  // Two copies of the whole, which the site itself neither loads nor saves.
  writeFileSync("dist/embed.js", BOM + (await bundle("www/embed.ts", options)));
  writeFileSync("dist/dicepluck.html", oneFile(files));
}
