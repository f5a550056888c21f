// The service worker that lets a game be installed and played offline. Each release has a cache of its own,
// filled whole before the last release's is deleted. The network is asked first, so a player who is online
// always has the newest release, and the cache answers when the network fails or stalls.

/** Filled in by scripts/site/package.js. @type {{ version: string, files: string[] }} */
const RELEASE = { version: "", files: [] };
const PATIENCE_MS = 3000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = worker.registration.scope;
// Other games on the same host share the cache storage.
const prefix = `vblank ${scope} `;
const cacheName = prefix + RELEASE.version;
const urls = RELEASE.files.map((file) => new URL(file, scope).href);

async function install() {
  const cache = await caches.open(cacheName);
  await cache.addAll(urls.map((url) => new Request(url, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function dropOlderReleases() {
  for (const name of await caches.keys()) {
    if (name.startsWith(prefix) && name !== cacheName) await caches.delete(name);
  }
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @param {string} url
 * @returns {Promise<Response>}
 */
async function answer(request, url) {
  const fresh = fetch(request);
  const stalled = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fresh, stalled]).catch(() => undefined);
  if (response?.ok) return response;
  return (await caches.match(url, { cacheName })) ?? fresh;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderReleases()));
worker.addEventListener("fetch", (event) => {
  const url = event.request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  if (urls.includes(url)) event.respondWith(answer(event.request, url));
});
