// The worker's script: it runs one job at a time.
import type { Failure } from "../generated/engine.js";
import { type PackedModule, compile } from "../package/compile.js";
import { start } from "../package/engine.js";
import { DicepluckError } from "../package/error.js";
import * as jobs from "./jobs.js";
import type { JobName, Reply, Request } from "./messages.js";

let started: Promise<void> | undefined;

async function startFirst(packed: PackedModule): Promise<void> {
  // Under a policy that forbids the module, WebKit compiles it and refuses only to start it.
  const module = await compile(packed)
    .then((compiled) => start(compiled).then(() => compiled))
    .catch(() => undefined);
  postMessage({ module } satisfies Reply);
}

async function answer(name: JobName, args: unknown[]): Promise<Reply> {
  try {
    await started;
    return { result: await (jobs[name] as (...args: unknown[]) => unknown)(...args) };
  } catch (thrown) {
    if (thrown instanceof Error && !(thrown instanceof DicepluckError)) {
      return { crash: thrown.message };
    }
    const { kind, message, span, field } = thrown as Failure;
    return { failure: { kind, message, span, field } };
  }
}

addEventListener("message", async ({ data }: MessageEvent<Request>) => {
  if ("packed" in data) started = startFirst(data.packed);
  else if ("module" in data) started = start(data.module);
  else postMessage(await answer(data.name, data.args));
});
