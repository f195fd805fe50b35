import { find } from "./page.js";

/** The first chart has the connection and the processor to itself for this long. */
const HEAD_START_MS = 500;

/** Starts the service worker. The one-file copy, file:// and plain http have none. */
export function keepOffline(): void {
  const status = find("#offline");
  if (!status || origin === "null" || !location.host || !navigator.serviceWorker) return;
  const workers = navigator.serviceWorker;
  const say = (text: string) => () => (status.textContent = text);
  if (workers.controller) {
    workers.oncontrollerchange = say("A new release is saved. Reload to use it.");
  }
  // The worker answers only once it holds every file.
  workers.onmessage = say("Saved on this device: it works with no connection.");
  void workers.ready.then(({ active }) => active?.postMessage("save"));
  // Where storage is refused, the site still works while it is online.
  setTimeout(() => workers.register("service-worker.js").catch(console.warn), HEAD_START_MS);
}
