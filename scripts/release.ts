// Ties the site's files together as one release: for the service worker, and as one file.
import { createHash } from "node:crypto";

export type Files = Record<string, string | Buffer>;

const WORKER = "service-worker.js";
const isCode = (name: string): boolean => /\.(js|css)$/.test(name);

function hash(...contents: (string | Buffer)[]): Buffer {
  return contents.reduce((sum, content) => sum.update(content), createHash("sha256")).digest();
}

export function shortHash(...contents: (string | Buffer)[]): string {
  return hash(...contents).toString("hex", 0, 6);
}

/** Pages name their release in the address of each script and style, so no cache can mix two. */
export function stamped(files: Files): Files {
  const release = shortHash(...Object.values(files));
  const address = (name: string): string => (isCode(name) ? `${name}?v=${release}` : name);
  const result: Files = {};
  const integrities: Record<string, string> = {};
  for (const [name, content] of Object.entries(files)) {
    if (name === WORKER) continue;
    result[name] = name.endsWith(".html")
      ? String(content).replace(/(?<= (?:src|href)=")[\w.]+(?=")/g, address)
      : content;
    integrities[address(name)] = `sha256-${hash(result[name]).toString("base64")}`;
  }
  const constants = `const RELEASE="${release}",FILES=${JSON.stringify(integrities)};`;
  return { ...result, [WORKER]: `${constants}\n${String(files[WORKER])}` };
}

/** index.html with all that it loads inside it, less the parts that need a server. */
export function oneFile(files: Files): string {
  const text = (name: string): string => String(files[name]).trim();
  // Inside a script, either of these changes where the HTML parser thinks that it ends.
  const script = (name: string): string => text(name).replace(/<(?=!--|\/script)/gi, "\\x3c");
  return text("index.html")
    .replace(/<!-- hosted -->.*?<!-- \/hosted -->/gs, "")
    .replaceAll("icon.svg", `data:image/svg+xml,${encodeURIComponent(text("icon.svg"))}`)
    .replace(/<link rel="stylesheet" href="(.+?)" \/>/g, (_, name: string) => {
      return `<style>${text(name)}</style>`;
    })
    .replace(/<script src="(.+?)".*?>/g, (_, name: string) => `<script>${script(name)}`);
}
