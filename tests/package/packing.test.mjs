// Taking a module apart into streams and putting it together again, on modules other than ours.
import assert from "node:assert/strict";
import { test } from "node:test";
import binaryen from "binaryen";
import { tsImport } from "tsx/esm/api";
import { seeded } from "../support/package.mjs";

const { pack } = await tsImport("../../scripts/wasm/pack.ts", import.meta.url);
const { pieces } = await tsImport("../../scripts/wasm/instructions.ts", import.meta.url);
const { unpack } = await tsImport("../../www/package/unpack.ts", import.meta.url);

const PREAMBLE = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
const leb = (number) => (number < 128 ? [number] : [128 + (number % 128), ...leb(number >> 7)]);
const sized = (bytes) => [...leb(bytes.length), ...bytes];
const moduleOf = (bodies) =>
  Uint8Array.from([...PREAMBLE, 10, ...sized([...leb(bodies.length), ...bodies.flatMap(sized)])]);

function roundTrip(wasm) {
  const { streams, layout } = pack(wasm);
  assert.deepEqual(unpack(streams, layout), wasm);
  return layout;
}

test("each kind of operand ends where Binaryen ends it", () => {
  const instructions = [
    "(drop (i64.const -1234567890123))",
    "(drop (f32.const -1.5))",
    "(drop (f64.const -1.5))",
    "(drop (v128.const i32x4 -1 2 3 -4))",
    "(drop (i32.load offset=70000 (memory.size)))",
    "(drop (i32x4.extract_lane 3 (v128.load32_zero offset=300 (global.get 0))))",
    "(v128.store32_lane offset=200 1 (global.get 0) (v128.load (global.get 0)))",
    "(memory.copy (global.get 0) (global.get 0) (global.get 0))",
    "(memory.fill (global.get 0) (global.get 0) (global.get 0))",
    "(drop (i32.trunc_sat_f64_s (f64.const 2)))",
    "(call_indirect (type 0) (global.get 0))",
    "(call 0)",
  ];
  for (const text of instructions) {
    const module = binaryen.parseText(
      `(module (type (func)) (memory 1) (table 1 funcref) (global i32 (i32.const 0)) (func ${text}))`,
    );
    module.setFeatures(binaryen.Features.All);
    const found = pieces(module.emitBinary()).filter(({ opcode }) => opcode.length > 0);
    // Each bracket opens an instruction, but for a type; and the function has an `end`.
    assert.equal(found.length, text.match(/\((?!type)/g).length + 1, text);
    module.dispose();
  }
});

test("locals come back, around a frame and on both sides of 128", () => {
  const random = seeded(1);
  const access = (count) => [0x20 + random(3), ...leb(random(count))];
  const body = (count) => [
    0,
    ...(random(2) ? [0x22, ...leb(random(count)), 0x24, 0] : []),
    ...Array.from({ length: 500 }, () => access(count)).flat(),
  ];
  roundTrip(moduleOf([1, 2, 5, 127, 128, 129, 300, 3, 200, 128].map(body)));
});

test("any bytes come back, however many shapes they need", () => {
  roundTrip(Uint8Array.from(PREAMBLE));
  roundTrip(moduleOf([]));
  const random = seeded(2);
  const noise = () => [0, ...Array.from({ length: random(60) }, () => random(256))];
  const { shapes } = roundTrip(moduleOf(Array.from({ length: 3000 }, noise)));
  assert.ok(shapes.length > 2 * 255);
});
