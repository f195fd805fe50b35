// One worker and one queue for every element on the page.
import type { PackedModule } from "../package/compile.js";
import { DicepluckError, invalid } from "../package/error.js";
import type { JobArguments, JobName, JobResult, Reply, Request } from "./messages.js";

/** The bundled text of main.ts. A classic Blob worker is the one kind that starts everywhere. */
declare const WORKER_SOURCE: string;

/** How long an unwanted job may run on. A new worker loses its caches and takes about this long. */
const GRACE_MS = 60;

/** One message for both, since a policy that blocks one is likely to block the other. */
const BLOCKED =
  "dicepluck could not start. It needs a browser from 2023 or later. If this site sets a " +
  "Content-Security-Policy, allow 'wasm-unsafe-eval' in script-src and blob: in worker-src.";

const MISSING = "Part of dicepluck did not download. Check the connection, and reload the page.";

export interface RunOptions {
  signal?: AbortSignal;
  onProgress?: (done: number) => void;
}

interface Job extends RunOptions {
  request: Request;
  retried?: boolean;
  resolve: (result: unknown) => void;
  reject: (reason: unknown) => void;
}

const waiting: Job[] = [];
let running: Job | undefined;
let worker: Worker | undefined;
let packed: PackedModule | undefined;
/** The first worker unpacks and compiles it, off this thread, and later ones are handed it. */
let module: WebAssembly.Module | undefined;
let script: string | undefined;

addEventListener(
  ENGINE_EVENT,
  (event) => {
    packed = (event as CustomEvent<PackedModule>).detail;
    if (worker) sendModule(worker);
  },
  { once: true },
);
addEventListener("load", startNext);

/** Runs a job from jobs.ts. Aborting it never disturbs another job. */
export function run<Name extends JobName>(
  name: Name,
  args: JobArguments<Name>,
  options: RunOptions = {},
): Promise<JobResult<Name>> {
  return new Promise<unknown>((resolve, reject) => {
    const job: Job = { ...options, request: { name, args }, resolve, reject };
    options.signal?.addEventListener("abort", () => abandon(job));
    waiting.push(job);
    startNext();
  }) as Promise<JobResult<Name>>;
}

/** Frees the worker and its memory. The next job starts another. */
export function releaseWorker(): void {
  worker?.terminate();
  worker = undefined;
  finish((job) => job.reject(invalid("The work was stopped.")));
}

function abandon(job: Job): void {
  job.reject(job.signal?.reason);
  if (waiting.includes(job)) waiting.splice(waiting.indexOf(job), 1);
  else if (running === job) setTimeout(() => running === job && releaseWorker(), GRACE_MS);
}

function finish(settle: (job: Job) => void): void {
  if (running) settle(running);
  running = undefined;
  startNext();
}

function refuseAll(message = BLOCKED): void {
  for (const job of [running, ...waiting.splice(0)]) job?.reject(invalid(message));
  releaseWorker();
}

/** The worker may have died of earlier work, so its job gets one more try on a new one. */
function replaceDeadWorker(cause: string): void {
  if (running && !running.retried && !running.signal?.aborted) {
    running.retried = true;
    waiting.unshift(running);
    running = undefined;
  }
  running?.reject(invalid(`The calculation stopped unexpectedly (${cause}). Your input is kept.`));
  releaseWorker();
}

function startNext(): void {
  if (running || waiting.length === 0) return;
  if (!packed && document.readyState === "complete") return refuseAll(MISSING);
  try {
    worker ??= spawn();
  } catch {
    return refuseAll();
  }
  // Jobs wait in the queue for the module, so that dropping one does not restart the unpacking.
  const job = module && waiting.shift();
  if (!job) return;
  running = job;
  try {
    worker.postMessage(job.request);
  } catch (error) {
    finish(() => job.reject(invalid((error as Error).message)));
  }
}

function spawn(): Worker {
  script ??= URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
  const spawned = new Worker(script);
  spawned.onmessage = ({ data }: MessageEvent<Reply>) => spawned === worker && receive(data);
  spawned.onerror = (event) => {
    // The failure is shown in the element; it is no error of the host page's.
    event.preventDefault();
    if (spawned !== worker) return;
    // A script that was blocked raises a bare event, with no message.
    if (event.message && module) replaceDeadWorker(event.message);
    else refuseAll();
  };
  sendModule(spawned);
  return spawned;
}

/** The first worker starts up while the engine downloads, and gets it when it has. */
function sendModule(to: Worker): void {
  if (packed) to.postMessage((module ? { module } : { packed }) satisfies Request);
}

function adopt(compiled: WebAssembly.Module | undefined): void {
  module = compiled;
  if (module) startNext();
  else refuseAll();
}

function receive(reply: Reply): void {
  if ("module" in reply) adopt(reply.module);
  else if ("progress" in reply) running?.onProgress?.(reply.progress);
  else if ("result" in reply) finish((job) => job.resolve(reply.result));
  else if ("failure" in reply) finish((job) => job.reject(new DicepluckError(reply.failure)));
  else replaceDeadWorker(reply.crash);
}
