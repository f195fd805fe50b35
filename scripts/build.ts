// `npm run build`. With `--quick` it skips the slow optimisers and the type declarations.
import { buildPackage } from "./build-package.js";
import { buildSite } from "./build-site.js";
import { buildWasm } from "./wasm/build.js";

const quick = process.argv.includes("--quick");
await buildWasm(quick ? "quick" : "release");
await buildPackage(!quick);
await buildSite(!quick);
