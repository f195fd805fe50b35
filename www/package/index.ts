// The public API of the npm package: the same in Node, a worker and a page.
import { packed } from "../generated/module.js";
import { compile } from "./compile.js";
import { start } from "./engine.js";

export * from "./arcs.js";
export * from "./chart.js";
export * from "./coins.js";
export * from "./dice.js";
export { DicepluckError } from "./error.js";
export type { Fraction } from "./fraction.js";
export * from "./generating.js";
export * from "./gf2.js";
export type { Integers } from "./integers.js";
export * from "./products.js";

let loading: Promise<void> | undefined;

/** Loads the WebAssembly module. Await it once; every other call is synchronous. */
export function init(): Promise<void> {
  return (loading ??= compile(packed).then(start));
}
