import type { Failure } from "../generated/engine.js";
import type { PackedModule } from "../package/compile.js";
import type * as jobs from "./jobs.js";

declare global {
  /**
   * What engine.js fires at the window, with the `PackedModule` as its detail. The build puts a
   * hash in the name, so that a worker never gets the module of another release.
   */
  const ENGINE_EVENT: string;
}

export type JobName = keyof typeof jobs;
export type JobArguments<Name extends JobName> = Parameters<(typeof jobs)[Name]>;
export type JobResult<Name extends JobName> = Awaited<ReturnType<(typeof jobs)[Name]>>;

/** The module comes first, packed if this worker is to compile it. Then one job at a time. */
export type Request =
  { packed: PackedModule } | { module: WebAssembly.Module } | { name: JobName; args: unknown[] };

export type Reply =
  /** From the first worker. There is none if WebAssembly is blocked. */
  | { module: WebAssembly.Module | undefined }
  | { progress: number }
  | { result: unknown }
  | { failure: Failure }
  /** The module trapped, so this worker must not be used again. */
  | { crash: string };
