// Puts the module's instructions together again. scripts/wasm/pack.ts takes them apart so that gzip sees
// like beside like: opcodes in one stream, calls in another, and so on.

/**
 * An instruction's fixed bytes, and what follows them:
 * - `bytes`: `amount` bytes from the stream
 * - `number`: a number from the stream, in LEB128
 * - `local`: the local whose rank is in the stream
 * - `ranked`: the local whose rank is `amount`
 * - `frame`: a local from the stream, which holds this function's frame
 */
export type Shape = [
  fixed: number[],
  operand: "bytes" | "number" | "local" | "ranked" | "frame",
  stream: number,
  amount: number,
];

export interface Layout {
  /** Of the module. */
  length: number;
  /** Where each stream starts. The first has each instruction's place in `shapes`. */
  starts: number[];
  shapes: Shape[];
}

/** A place in `shapes` is a sum of bytes, which goes on after each byte of this value. */
export const GOES_ON = 255;

/** Locals by rank: ranks repeat from one function to the next, where the locals' numbers do not. */
export class RankedLocals {
  /** The frame's local, then the rest from the most recently used. All that fit in one byte. */
  readonly order = Uint8Array.from({ length: 128 }, (_, rank) => rank);

  /** The local of this rank, which becomes the most recent. */
  use(rank: number): number {
    const { order } = this;
    const local = order[rank] as number;
    for (; rank > 1; rank--) order[rank] = order[rank - 1] as number;
    return (order[rank] = local);
  }

  /** Starts afresh, in a function that keeps its frame in `local`. */
  enter(local: number): number {
    const { order } = this;
    for (let rank = 1; rank < order.length; rank++) order[rank] = rank > local ? rank : rank - 1;
    return (order[0] = local);
  }
}

export function unpack(streams: Uint8Array, layout: Layout): Uint8Array<ArrayBuffer> {
  const wasm = new Uint8Array(layout.length);
  const next = Int32Array.from(layout.starts);
  const take = (stream: number): number => streams[(next[stream] as number)++] as number;
  const locals = new RankedLocals();
  for (let at = 0; at < wasm.length;) {
    let place = 0;
    for (let byte = GOES_ON; byte === GOES_ON; place += byte) byte = take(0);
    // Indexes, since destructuring and iterators are slow until the loop is optimised.
    const shape = layout.shapes[place] as Shape;
    const fixed = shape[0];
    const operand = shape[1];
    for (let i = 0; i < fixed.length; i++) wasm[at++] = fixed[i] as number;
    if (operand === "bytes") for (let i = 0; i < shape[3]; i++) wasm[at++] = take(shape[2]);
    else if (operand === "number") while ((wasm[at++] = take(shape[2])) > 0x7f);
    else if (operand === "frame") wasm[at++] = locals.enter(take(shape[2]));
    else wasm[at++] = locals.use(operand === "local" ? take(shape[2]) : shape[3]);
  }
  return wasm;
}
