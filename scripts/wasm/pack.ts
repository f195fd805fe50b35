// Sorts a module's bytes into streams, which gzip a quarter smaller. www/package/unpack.ts undoes it.
import { GOES_ON, type Layout, RankedLocals, type Shape } from "../../www/package/unpack.js";
import { OPCODE, type Piece, isLoad, isStore, pieces } from "./instructions.js";

/** A constant or a call that is written this often gets a shape of its own. */
const COMMON = 50;
/** So does reading a local of up to this rank. */
const NEAREST = 2;

/** A piece, with the name of the stream that its operand goes to. */
interface Sorted {
  fixed: number[];
  operand: Shape[1];
  stream: string;
  bytes: number[];
  amount: number;
}

export function pack(wasm: Uint8Array): { streams: Buffer; layout: Layout } {
  const streams = new Map<string, number[][]>();
  const shapes = sorted(pieces(wasm)).map(({ fixed, operand, stream, bytes, amount }) => {
    if (!streams.has(stream)) streams.set(stream, []);
    streams.get(stream)?.push(bytes);
    const index = bytes.length > 0 ? 1 + [...streams.keys()].indexOf(stream) : 0;
    return JSON.stringify([fixed, operand, index, amount] satisfies Shape);
  });

  const byUse = [...tally(shapes)].sort((a, b) => b[1] - a[1]).map(([shape]) => shape);
  // The order among the shapes of one byte is free, and text in order gzips better.
  const table = [...byUse.slice(0, GOES_ON).sort(), ...byUse.slice(GOES_ON)];
  const places = new Map(table.map((shape, place) => [shape, inBytes(place)]));
  const all = [shapes.map((shape) => places.get(shape) ?? []), ...streams.values()];
  const buffers = all.map((stream) => Buffer.from(stream.flat()));
  let end = 0;
  const starts = buffers.map(({ length }) => (end += length) - length);
  return {
    streams: Buffer.concat(buffers),
    layout: { length: wasm.length, starts, shapes: table.map((text) => JSON.parse(text) as Shape) },
  };
}

function inBytes(place: number): number[] {
  return place < GOES_ON ? [place] : [GOES_ON, ...inBytes(place - GOES_ON)];
}

function tally(texts: string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const text of texts) counts.set(text, (counts.get(text) ?? 0) + 1);
  return counts;
}

function sorted(all: Piece[]): Sorted[] {
  const whole = ({ opcode, operand }: Piece): string => `${opcode.join()};${operand.join()}`;
  const counts = tally(all.map(whole));
  const locals = new RankedLocals();
  let afterFrame = false;
  return all.map((piece, index) => {
    const next = all[index + 1]?.opcode[0];
    const isCommon = (counts.get(whole(piece)) ?? 0) >= COMMON;
    const result = ofLocal(piece, next, locals) ?? ofOther(piece, next, afterFrame, isCommon);
    afterFrame = result.operand === "ranked" && result.amount === 0;
    return result;
  });
}

function ofLocal(piece: Piece, next: number | undefined, locals: RankedLocals): Sorted | undefined {
  const [code = 0] = piece.opcode;
  const [local = Infinity] = piece.operand;
  if (code < OPCODE.localGet || code > OPCODE.localTee || local >= locals.order.length) return;
  const fixed = [code];
  // A function opens by moving the stack pointer, and keeping a copy.
  if (code === OPCODE.localTee && next === OPCODE.globalSet) {
    return { fixed, operand: "frame", stream: "frames", bytes: [locals.enter(local)], amount: 0 };
  }
  const rank = locals.order.indexOf(local);
  locals.use(rank);
  return code === OPCODE.localGet && rank <= NEAREST
    ? { fixed, operand: "ranked", stream: "", bytes: [], amount: rank }
    : { fixed, operand: "local", stream: `locals ${code}`, bytes: [rank], amount: 0 };
}

function ofOther(
  { opcode, operand }: Piece,
  next: number | undefined,
  afterFrame: boolean,
  isCommon: boolean,
): Sorted {
  const [fixed, bytes] = [[...opcode], [...operand]];
  const taking = (stream: string): Sorted =>
    bytes.length > 0 && bytes.findIndex((byte) => byte < 0x80) === bytes.length - 1
      ? { fixed, operand: "number", stream, bytes, amount: 0 }
      : { fixed, operand: "bytes", stream, bytes, amount: bytes.length };

  const [code] = opcode;
  if (code === undefined) return taking(bytes.length < 50 ? "headings" : "sections");
  if (isLoad(opcode)) return taking(afterFrame ? "loads from the frame" : "loads");
  if (isStore(opcode)) return taking("stores");
  if (code === OPCODE.br || code === OPCODE.brIf) return taking(`branches ${code}`);
  if (code === OPCODE.i32Const && afterFrame && next === OPCODE.i32Add) return taking("slots");
  if (isCommon) {
    return { fixed: [...fixed, ...bytes], operand: "bytes", stream: "", bytes: [], amount: 0 };
  }
  // Constant data lies just past the 1 MB stack.
  return taking(code === OPCODE.i32Const && bytes.length === 4 ? "addresses" : `operands ${code}`);
}
