// Cuts a WebAssembly module into instructions, each as an opcode and an operand.
// The numbers are from the "Binary Format" chapter of the WebAssembly specification.

export interface Piece {
  /** Empty where the piece is no instruction: a function's heading, or other sections. */
  opcode: Uint8Array;
  operand: Uint8Array;
}

export const OPCODE = {
  block: 0x02,
  if: 0x04,
  br: 0x0c,
  brIf: 0x0d,
  brTable: 0x0e,
  call: 0x10,
  callIndirect: 0x11,
  localGet: 0x20,
  localTee: 0x22,
  globalSet: 0x24,
  tableSet: 0x26,
  memorySize: 0x3f,
  i32Const: 0x41,
  i64Const: 0x42,
  f32Const: 0x43,
  f64Const: 0x44,
  i32Add: 0x6a,
  refNull: 0xd0,
  refFunc: 0xd2,
  bulk: 0xfc,
  simd: 0xfd,
};

const PREAMBLE_BYTES = 8;
const CODE_SECTION = 10;

const between = (value: number, low: number, high: number): boolean =>
  low <= value && value <= high;

export function isLoad([code = 0, simd = 0]: Uint8Array): boolean {
  return between(code, 0x28, 0x35) || (code === OPCODE.simd && simd <= 0x0a);
}

export function isStore([code = 0, simd = 0]: Uint8Array): boolean {
  return between(code, 0x36, 0x3e) || (code === OPCODE.simd && simd === 0x0b);
}

class Reader {
  at = 0;
  #lastCut = 0;

  constructor(readonly bytes: Uint8Array) {}

  get done(): boolean {
    return this.at >= this.bytes.length;
  }

  byte(): number {
    return this.bytes[this.at++] ?? 0;
  }

  /** In LEB128. */
  number(): number {
    const byte = this.byte();
    return byte < 0x80 ? byte : byte - 0x80 + 0x80 * this.number();
  }

  skipNumbers(count: number): void {
    while (count-- > 0 && !this.done) this.number();
  }

  /** What has been read since the last cut. */
  get uncut(): Uint8Array {
    return this.bytes.subarray(this.#lastCut, this.at);
  }

  cut(): Uint8Array {
    const { uncut } = this;
    this.#lastCut = this.at;
    return uncut;
  }
}

/** The pieces hold every byte in order, so an instruction that is not known only packs worse. */
export function pieces(wasm: Uint8Array): Piece[] {
  const reader = new Reader(wasm);
  const found: Piece[][] = [];
  for (reader.at = PREAMBLE_BYTES; !reader.done;) {
    const [section, size] = [reader.byte(), reader.number()];
    if (section !== CODE_SECTION) {
      reader.at += size;
      continue;
    }
    const functions = reader.number();
    found.push([plain(reader.cut())]);
    for (let index = 0; index < functions; index++) {
      reader.at = reader.number() + reader.at;
      found.push(functionPieces(new Reader(reader.cut())));
    }
  }
  return [...found.flat(), plain(reader.cut())];
}

function plain(bytes: Uint8Array): Piece {
  return { opcode: new Uint8Array(), operand: bytes };
}

function functionPieces(reader: Reader): Piece[] {
  // The heading is the function's size, then runs of locals, each a count and a type.
  reader.number();
  reader.skipNumbers(2 * reader.number());
  const found = [plain(reader.cut())];
  while (!reader.done) found.push(instruction(reader));
  return found;
}

/** The opcode takes in a block's type and the alignment of a load or a store, which seldom vary. */
function instruction(reader: Reader): Piece {
  const code = reader.byte();
  const bulk = code === OPCODE.bulk ? reader.number() : NaN;
  const simd = code === OPCODE.simd ? reader.number() : NaN;
  const onMemory = isLoad(reader.uncut) || isStore(reader.uncut) || between(simd, 0x54, 0x5d);
  if (onMemory || between(code, OPCODE.block, OPCODE.if)) reader.number();
  const opcode = reader.cut();

  const hasLane = between(simd, 0x15, 0x22) || between(simd, 0x54, 0x5b);
  const isVector = between(simd, 0x0c, 0x0d);
  reader.at += isVector ? 16 : code === OPCODE.f64Const ? 8 : code === OPCODE.f32Const ? 4 : 0;
  if (code === OPCODE.brTable) reader.skipNumbers(reader.number() + 1);
  reader.skipNumbers(Number(onMemory) + Number(hasLane) + numbersAfter(code, bulk));
  return { opcode, operand: reader.cut() };
}

function numbersAfter(code: number, bulk: number): number {
  const { br, brIf, call, callIndirect, refNull, refFunc } = OPCODE;
  // The four are memory.init, memory.copy, table.init and table.copy.
  if (code === callIndirect || [8, 10, 12, 14].includes(bulk)) return 2;
  return Number(
    bulk > 8 ||
      [br, brIf, call, refNull, refFunc].includes(code) ||
      between(code, OPCODE.localGet, OPCODE.tableSet) ||
      between(code, OPCODE.memorySize, OPCODE.i64Const),
  );
}
