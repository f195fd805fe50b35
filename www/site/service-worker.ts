// Keeps one release whole in a cache, and serves the site from it.

/** Filled in by the build: a hash of every file, and each address with its own hash. */
declare const RELEASE: string;
declare const FILES: Record<string, string>;

// The part of a service worker's scope that is used. TypeScript's own clashes with the DOM's.
interface LastingEvent {
  request: Request;
  source: { postMessage(message: string): void };
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const registration: ServiceWorkerRegistration;
declare const clients: { claim(): Promise<void> };
declare function skipWaiting(): Promise<void>;
declare function addEventListener(type: string, listener: (event: LastingEvent) => void): void;

// Several sites can share an origin, and so its caches.
const FAMILY = `dicepluck ${registration.scope} `;
const CACHE = FAMILY + RELEASE;

/** Fails if the server has any other release's file, as it may in the middle of an upload. */
async function download(address: string, integrity: string): Promise<Response> {
  if (!address.endsWith(".html")) return fetch(address, { cache: "no-cache", integrity });
  // Hosts rewrite pages and redirect to them, so a page is known by the release that it names.
  const page = await (await fetch(address, { cache: "no-cache" })).text();
  if (!page.includes(RELEASE)) throw new Error(`${address} is from another release.`);
  return new Response(page, { headers: { "content-type": "text/html; charset=utf-8" } });
}

async function save(): Promise<void> {
  const files = await Promise.all(
    Object.entries(FILES).map(async ([address, integrity]) => ({
      address,
      response: await download(address, integrity),
    })),
  );
  // Caches are listed oldest first, and a release that comes back must be the newest.
  await caches.delete(CACHE);
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(({ address, response }) => cache.put(address, response)));
}

/** A browser, or another site on this origin, may empty the cache and leave this worker in place. */
async function saveIfLost(): Promise<void> {
  const saved = Object.keys(FILES).map((address) => caches.match(address, { cacheName: CACHE }));
  if ((await Promise.all(saved)).includes(undefined)) await save();
}

async function dropOlderReleases(): Promise<void> {
  const names = (await caches.keys()).filter((name) => name.startsWith(FAMILY));
  const older = names.slice(0, Math.max(0, names.indexOf(CACHE)));
  await Promise.all(older.map((name) => caches.delete(name)));
}

async function respond(request: Request): Promise<Response> {
  const path = request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  // A script's address names its release, so a page that is half loaded still gets its own.
  const saved =
    (await caches.match(request.mode === "navigate" ? path : request, { cacheName: CACHE })) ??
    (request.url.includes("?v=") ? await caches.match(request) : undefined);
  return saved ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(save().then(() => skipWaiting())));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("message", (event) => {
  event.waitUntil(saveIfLost().then(() => event.source.postMessage("saved")));
});
addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  if (method !== "GET" || !url.startsWith(registration.scope)) return;
  event.respondWith(respond(event.request));
  if (mode === "navigate") event.waitUntil(dropOlderReleases());
});

export {};
