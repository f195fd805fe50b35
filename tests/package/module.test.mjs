// What the release build does to the WebAssembly module (scripts/wasm/bare-traps.ts).
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

const generated = new URL("../../www/generated/", import.meta.url);
const bytes = readFileSync(new URL("engine_bg.wasm", generated));

test("the module names no source file, so nothing of the machine that built it", () => {
  assert.deepEqual(bytes.toString("latin1").match(/[\w./\\-]{3,200}\.rs\0/g), null);
});

test("a broken assertion still traps", async () => {
  const engine = await import(new URL("engine.js", generated).href);
  engine.initSync({ module: bytes });
  const factor = (width) =>
    new engine.PackedFactor(Uint32Array.of(1, 2, 3), width, new Uint32Array(), new Uint8Array());
  factor(3).free();
  assert.throws(() => factor(2), WebAssembly.RuntimeError);
});
