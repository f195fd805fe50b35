// Rust to www/generated/: the glue, its types, and the module, bare and as a script.
// docs/building.md gives the reason for each flag.
import { readFileSync, writeFileSync } from "node:fs";
import { hasStamp, inlined, stampOf } from "./inline.js";
import { run } from "../shell.mjs";

const TARGET = "wasm32-unknown-unknown";
export const GENERATED = "www/generated";
export const MODULE = `${GENERATED}/engine_bg.wasm`;
const INLINED = `${GENERATED}/module.ts`;

const LLVM_FLAGS = [
  "--inline-threshold=15",
  "--inlinehint-threshold=60",
  "--disable-lsr",
  "--enable-pre=false",
  "--enable-load-pre=false",
  "--phi-node-folding-threshold=0",
  "--two-entry-phi-node-folding-threshold=1",
  "--max-store-memcpy=2",
  "--max-store-memset=1",
].map((flag) => `-Cllvm-args=${flag}`);

const PASSES = [
  "-Os",
  "-ocimfs=0",
  "--low-memory-unused",
  "--skip-pass=local-cse",
  "--skip-pass=memory-packing",
  "--dealign",
  "--reorder-functions-by-name",
  "--strip-debug",
  "--strip-producers",
];

export async function buildWasm(profile: "release" | "quick"): Promise<void> {
  console.error("Compiling the engine (the first time takes a few minutes)…");
  // The crate type is not in Cargo.toml, because Cargo skips LTO for a crate that is also an rlib.
  const how = ["--profile", profile, "--target", TARGET, "--target-dir=target"];
  run("cargo", "rustc", "--lib", "--crate-type=cdylib", ...how, "--", ...LLVM_FLAGS);

  const compiled = `target/${TARGET}/${profile}/dicepluck.wasm`;
  const stamp = stampOf(readFileSync(compiled));
  if (hasStamp(INLINED, stamp)) return;

  const names = ["--out-dir", GENERATED, "--out-name", "engine", "--omit-default-module-path"];
  run("wasm-bindgen", compiled, "--target", "web", ...names);
  if (profile === "release") await optimise();
  const effort = profile === "release" ? 1 : 0;
  writeFileSync(INLINED, stamp + (await inlined(readFileSync(MODULE), effort)));
}

async function optimise(): Promise<void> {
  // Slow to load, so other builds skip it.
  const { withBareTraps } = await import("./bare-traps.js");
  writeFileSync(MODULE, withBareTraps(readFileSync(MODULE)));
  run("wasm-opt", MODULE, ...PASSES, "-o", MODULE);
}
