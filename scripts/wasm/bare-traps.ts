// A panic in the module ends in a trap, and nothing ever prints its message or its place.
// Stable Rust cannot leave those out, so they are taken out of the compiled module.
import binaryen from "binaryen";

/** The standard library's ways into a panic. One that is missed still traps, for more bytes. */
const PANICS = [
  /^(core|alloc|std)\b[^<]*::(panicking::\w+|panic_\w+|\w+_fail(ed)?)\b/,
  /^alloc\b[^<]*::(handle_(alloc_)?error|capacity_overflow)\b/,
  /^<alloc\b.*::assert_failed$/,
];

/** What only a panic's message or nothing at all calls, but which the table of functions keeps. */
const UNUSED = [
  /core\S*::fmt::Debug\b.*::fmt\b/,
  // `take` in src/wasm/boundary.rs panics on any of serde's errors.
  /serde_core\S*::de::(Error|Expected|Unexpected|OneOf|WithDecimalPoint)\b.*>::\w+(::h\w+)?$/,
  /^serde_core\S*::de::Error::|::Deserializer>?::invalid_type/,
  // No closure or future is handed to JavaScript.
  /^<?(wasm_bindgen\S*::convert::closures|js_sys\S*::futures)::/,
];

interface Segment {
  offset: number;
  data: ArrayBuffer;
}

// binaryen's type declarations lack the first of these, and put the second on the module.
type Module = binaryen.Module & { getDataSegmentInfo(segment: binaryen.DataSegmentRef): Segment };
const functions = (binaryen as unknown as Pick<Module, "Function">).Function;

/** Makes every panic trap at once, which lets wasm-opt drop the code that words its message. */
export function withBareTraps(wasm: Uint8Array): Buffer {
  const module = binaryen.readBinary(wasm) as Module;
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const each = module.getFunctionByIndex(index);
    const { name } = binaryen.getFunctionInfo(each);
    if ([...PANICS, ...UNUSED].some((pattern) => pattern.test(name))) {
      functions.setBody(each, module.unreachable());
    }
  }
  // wasm-opt needs the names, to sort by.
  binaryen.setDebugInfo(true);
  const result = Buffer.from(module.emitBinary());
  const { offset, data } = module.getDataSegmentInfo(module.getDataSegment(".rodata"));
  const start = result.indexOf(Buffer.from(data));
  eraseLocations(result.subarray(start, start + data.byteLength), offset);
  module.dispose();
  return result;
}

/** A `core::panic::Location` is four words: a path's address and length, a line and a column. */
function eraseLocations(constants: Buffer, address: number): void {
  const before = Buffer.from(constants);
  for (let at = 0; at + 16 <= before.length; at += 4) {
    const path = before.readUInt32LE(at) - address;
    const end = path + before.readUInt32LE(at + 4);
    if (path >= 0 && end > path && before.toString("latin1", end - 3, end + 1) === ".rs\0") {
      constants.fill(0, at, at + 16).fill(0, path, end);
    }
  }
}
