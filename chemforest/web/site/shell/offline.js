// The service worker: keeps one whole version of the site, for use with no network. The build puts `site` before this.
/* global site */

const FAMILY = `chemforest ${self.registration.scope} `;
const OURS = FAMILY + site.version;
const PATIENCE = 3000;

async function keepEverything() {
  // What is in the version's folder never changes, so the browser's own copy will do.
  const requests = site.files.map((name) => new Request(name, { cache: name.startsWith(site.version) ? "force-cache" : "reload" }));
  await (await caches.open(OURS)).addAll(requests);
  await self.skipWaiting();
}

async function dropOldVersions() {
  const others = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== OURS);
  // A tab of the version before may still be open, and yet to ask for one of its scripts.
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

/** The host's own start, if it answers soon. Homework done in an old version may be dealt other questions than its teacher's. */
async function newestStart() {
  const response = await fetch(self.registration.scope, { cache: "no-cache", signal: AbortSignal.timeout(PATIENCE) });
  return response.ok && new Response(await response.blob());
}

async function respond(request) {
  const isStart = request.url.split(/[?#]/)[0].replace(/index\.html$/, "") === self.registration.scope;
  const newest = isStart && (await newestStart().catch(() => null));
  if (newest) return newest;
  const wanted = isStart ? "index.html" : request;
  const options = { ignoreSearch: true, ignoreVary: true };
  const kept = (await caches.match(wanted, { ...options, cacheName: OURS })) ?? (await caches.match(wanted, options));
  // A host may redirect index.html to its folder, and a page can't be answered with what was redirected.
  return kept ? new Response(kept.body, kept) : fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(keepEverything()));
self.addEventListener("activate", (event) => event.waitUntil(dropOldVersions()));
self.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
