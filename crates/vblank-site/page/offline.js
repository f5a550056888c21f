// The service worker that lets a game be installed and played offline. Each release has a cache of its own,
// filled before the last release's is deleted. The network is asked first, so a player who is online always has
// the newest release, and the cache answers when the network fails or stalls.

/** Filled in by src/worker.rs. @type {{ version: string, files: string[] }} */
const RELEASE = { version: "", files: [] };
const PATIENCE_MS = 3000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = worker.registration.scope;
// Other games on the same host share the cache storage.
const prefix = `vblank ${scope} `;
const cacheName = prefix + RELEASE.version;

/**
 * What the addresses of one file have in common: a host may serve `a/index.html` as `a/index`, `a/` or `a`.
 * @param {string} url
 */
function keyOf(url) {
  const path = new URL(url).pathname.replace(/(\/index)?(\.html)?\/?$/, "");
  return new URL(`${path}/`, scope).href;
}

const urls = RELEASE.files.map((file) => new URL(file.replace(/[%?#:]/g, encodeURIComponent), scope).href);
const keys = urls.map(keyOf);

/** @param {string} url */
async function store(url) {
  const response = await fetch(url, { cache: "no-cache" });
  // A host may keep a file to itself, such as `_headers`. Without its code or its page, though, the release is
  // still being uploaded, and the last one must stay.
  const isRefused = response.status >= 400 && response.status < 500;
  if (isRefused && !/(\.wasm|\.js|\/index\.html)$/.test(url)) return;
  if (!response.ok) throw new Error(`${response.status} for ${url}`);
  const cache = await caches.open(cacheName);
  // A copy, because a browser will not open a page from a response that was redirected.
  await cache.put(keyOf(url), new Response(response.body, { headers: response.headers }));
}

async function install() {
  await Promise.all(urls.map(store));
  await worker.skipWaiting();
}

async function dropOlderReleases() {
  for (const name of await caches.keys()) {
    if (name.startsWith(prefix) && name !== cacheName) await caches.delete(name);
  }
  await worker.clients.claim();
}

function offlinePage() {
  const html = `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>Offline</title>
    <link rel="icon" href="data:,"><body style="background:#000;color:#ccc;font:18px monospace;padding:2em">
    <p>You are offline, and this page is not kept on your device.
    <p><a style="color:#5ee" href="${scope.replaceAll("&", "&amp;")}">Back to the game</a>`;
  return new Response(html, { status: 503, headers: { "content-type": "text/html; charset=utf-8" } });
}

/** @param {Request} request */
async function answer(request) {
  // The browser's own cache could give the last release for as long as the host's max-age.
  const fresh = fetch(request, { cache: "no-cache" });
  const stalled = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fresh, stalled]).catch(() => undefined);
  if (response?.ok || response?.type === "opaqueredirect") return response;
  return (await caches.match(keyOf(request.url), { cacheName, ignoreVary: true })) ?? fresh;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderReleases()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const isKept = keys.includes(keyOf(request.url));
  if (request.mode === "navigate") event.respondWith((isKept ? answer(request) : fetch(request)).catch(offlinePage));
  else if (isKept) event.respondWith(answer(request));
});
