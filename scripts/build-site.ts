// The static site, in dist/.
import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { type BuildOptions, type Plugin, build, transformSync } from "esbuild";
import { type Files, oneFile, stamped } from "./release.js";
import { siteModule } from "./site-module.js";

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

async function workerSource(trimmed: boolean): Promise<string> {
  const entry = "www/worker/main.ts";
  const whole = await bundle(entry);
  return trimmed ? bundle(entry, { plugins: [await siteModule(whole)] }) : whole;
}

async function siteFiles(trimmed: boolean): Promise<Files> {
  const WORKER_SOURCE = JSON.stringify(await workerSource(trimmed));
  const copied = readdirSync(STATIC).map((name) => [name, readFileSync(`${STATIC}/${name}`)]);
  return {
    ...(Object.fromEntries(copied) as Files),
    "index.html": readFileSync("index.html", "utf8").replace(/\n\s+/g, "\n"),
    "embed.js": BOM + (await bundle("www/embed.ts", { define: { WORKER_SOURCE } })),
    "site.js": await bundle("www/site/main.ts"),
    "site.css": await bundle("www/site/site.css"),
    "frame.js": await bundle("www/site/frame.ts"),
    "frame.css": await bundle("www/site/frame.css"),
    "sample.css": await bundle("www/site/sample.css"),
    "service-worker.js": await bundle("www/site/service-worker.ts"),
  };
}

export async function buildSite(trimmed: boolean): Promise<void> {
  const files = await siteFiles(trimmed);
  rmSync("dist", { recursive: true, force: true });
  mkdirSync("dist");
  for (const [name, content] of Object.entries(stamped(files))) {
    writeFileSync(`dist/${name}`, content);
  }
  writeFileSync("dist/dicepluck.html", oneFile(files));
}
