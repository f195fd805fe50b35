import type { ReactiveController, ReactiveControllerHost } from "lit";
import type { DicepluckError } from "../package/error.js";
import { run } from "../worker/client.js";
import type { JobArguments, JobName, JobResult } from "../worker/messages.js";

/** Shorter waits show nothing, so that the page does not flicker. */
const SLOW_MS = 250;
/** The same for a first result, which may wait for the engine to download and start. */
const FIRST_SLOW_MS = 600;
/** How long a result waits for the rest of its host's work, so that all are shown in one pass. */
const TOGETHER_MS = 30;

/** What a tab needs to show a piece of work's progress and failure. */
export interface Status {
  readonly error: DicepluckError | undefined;
  readonly state: "idle" | "running" | "slow" | "cancelled";
  readonly progress: number | undefined;
  cancel(): void;
  retry(): void;
}

export interface WorkHost extends ReactiveControllerHost {
  readonly awake: boolean;
  readonly works: Status[];
}

/**
 * Keeps a job's result in step with its arguments: newer arguments replace older work, and a
 * failure keeps the last good value. While `args` gives undefined, nothing runs.
 */
export class Work<Name extends JobName> implements ReactiveController, Status {
  value: JobResult<Name> | undefined;
  /** The arguments that gave `value`, which lag behind the input while it is bad or new. */
  valueArgs: JobArguments<Name> | undefined;
  error: DicepluckError | undefined;
  state: Status["state"] = "idle";
  progress: number | undefined;

  #asked: JobArguments<Name> | undefined;
  #paused = false;
  #stop: AbortController | undefined;

  constructor(
    private readonly host: WorkHost,
    private readonly name: Name,
    private readonly args: () => JobArguments<Name> | undefined,
  ) {
    host.addController(this);
    host.works.push(this);
  }

  /** Whether `value` answers the input as it stands. */
  get current(): boolean {
    return this.#asked !== undefined && this.valueArgs === this.#asked;
  }

  hostUpdate(): void {
    if (!this.host.awake) return;
    const args = this.args();
    if (same(args, this.#asked)) return;
    this.#asked = args;
    this.#stop?.abort();
    // What was on show before a pause has left the screen, and must not come back for other input.
    if (this.#paused && !same(args, this.valueArgs)) this.value = this.valueArgs = undefined;
    this.#paused = !args;
    if (args) void this.#start(args);
    else [this.state, this.error] = ["idle", undefined];
  }

  hostDisconnected(): void {
    this.#stop?.abort();
    if (this.state !== "idle") this.retry();
  }

  cancel(): void {
    this.#stop?.abort();
    this.#change("cancelled");
  }

  retry(): void {
    this.#asked = undefined;
    this.#change("idle");
  }

  async #start(args: JobArguments<Name>): Promise<void> {
    const { signal } = (this.#stop = new AbortController());
    const onProgress = (done: number): void => {
      if (signal.aborted) return;
      this.progress = done;
      this.host.requestUpdate();
    };
    const patience = this.valueArgs ? SLOW_MS : FIRST_SLOW_MS;
    const timer = setTimeout(() => signal.aborted || this.#change("slow"), patience);
    this.state = "running";
    this.progress = undefined;
    try {
      const value = await run(this.name, args, { signal, onProgress });
      if (!signal.aborted) [this.value, this.valueArgs, this.error] = [value, args, undefined];
    } catch (error) {
      if (!signal.aborted) this.error = error as DicepluckError;
    }
    clearTimeout(timer);
    if (signal.aborted) return;
    this.state = "idle";
    if (this.host.works.every((work) => work.state !== "running")) this.host.requestUpdate();
    else setTimeout(() => this.host.requestUpdate(), TOGETHER_MS);
  }

  #change(state: Status["state"]): void {
    this.state = state;
    this.host.requestUpdate();
  }
}

/** Compares arrays and plain objects by content, and anything else (a file) by identity. */
function same(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true;
  if (!isPlain(a) || !isPlain(b)) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => same(a[key], b[key]));
}

function isPlain(value: unknown): value is Record<string, unknown> {
  return Array.isArray(value) || (value as object | undefined)?.constructor === Object;
}
