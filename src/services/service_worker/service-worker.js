// Serves the site offline. The build prepends the definition of BUILD to this file.
//
// Every file except index.html has its hash in its path, and index.html refers only to the files of
// its own build. Builds therefore never mix, whether index.html comes from the network or a cache.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const CACHE_PREFIX = `gibbs-lab ${worker.registration.scope} `;
const CACHE_NAME = CACHE_PREFIX + BUILD.id;
/** A cache has this key once the user has asked for all files, and later builds then cache all. */
const CACHE_ALL_KEY = "everything";
const NETWORK_TIMEOUT_MS = 3000;

/** @returns {Promise<string[]>} The names of this site's caches, oldest first. */
async function listCacheNames() {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
}

/**
 * Caches the files that are not cached yet. The browser verifies each against its hash.
 * @param {ManifestEntry[]} files
 */
async function cacheFiles(files) {
  const cache = await caches.open(CACHE_NAME);
  const cacheFile = async (/** @type {ManifestEntry} */ { path, integrity }) => {
    if (!(await cache.match(path))) await cache.add(new Request(path, { integrity }));
  };
  await Promise.all(files.map(cacheFile));
}

/** Caches index.html last, so that its presence marks a complete cache. */
async function installBuild() {
  const shouldCacheAll = await caches.match(CACHE_ALL_KEY);
  await cacheFiles(shouldCacheAll ? [...BUILD.core, ...BUILD.extras] : BUILD.core);
  const response = await fetch("./", { cache: "no-cache" });
  const html = await response.text();
  if (!html.includes(BUILD.id)) {
    throw new Error(`The host replaced build ${BUILD.id} while it was being cached.`);
  }
  const cache = await caches.open(CACHE_NAME);
  if (shouldCacheAll) await cache.put(CACHE_ALL_KEY, new Response());
  await cache.put(
    "./",
    new Response(html, { headers: { "content-type": "text/html; charset=utf-8" } }),
  );
  await worker.skipWaiting();
}

/** Deletes older caches, except the previous build's, which open pages may still use. */
async function activateBuild() {
  const olderCacheNames = (await listCacheNames()).filter((name) => name !== CACHE_NAME);
  await Promise.all(olderCacheNames.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * Fetches index.html, and falls back to the cache on an error or after NETWORK_TIMEOUT_MS.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function fetchIndexHtml(request) {
  const cachedResponse = await caches.match("./", { cacheName: CACHE_NAME });
  const networkResponse = fetch(request, { cache: "no-cache" });
  if (!cachedResponse) return networkResponse;
  return Promise.race([
    networkResponse.then(
      (response) => (response.status < 400 ? response : cachedResponse),
      () => cachedResponse,
    ),
    new Promise((resolve) => setTimeout(resolve, NETWORK_TIMEOUT_MS, cachedResponse)),
  ]);
}

/**
 * Responds from the cache if possible, and caches a file of BUILD.extras on its first use.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function fetchAsset(request) {
  const cachedResponse = await caches.match(request, { ignoreVary: true });
  if (cachedResponse) return cachedResponse;
  const files = BUILD.extras.filter(({ path }) => request.url === worker.registration.scope + path);
  await cacheFiles(files).catch(() => {});
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

/**
 * @param {boolean} shouldCacheAll Whether to try to cache all remaining files first.
 * @returns {Promise<number>} The total size of the files that are not cached.
 */
async function countUncachedBytes(shouldCacheAll) {
  const cache = await caches.open(CACHE_NAME);
  if (shouldCacheAll) {
    await cacheFiles(BUILD.extras).then(
      () => cache.put(CACHE_ALL_KEY, new Response()),
      () => {},
    );
  }
  const byteCounts = BUILD.extras.map(async ({ path, bytes }) =>
    (await cache.match(path)) ? 0 : bytes,
  );
  return (await Promise.all(byteCounts)).reduce((sum, bytes) => sum + bytes, 0);
}

worker.addEventListener("install", (event) => event.waitUntil(installBuild()));
worker.addEventListener("activate", (event) => event.waitUntil(activateBuild()));
worker.addEventListener("message", (event) => {
  const sendReply = (/** @type {number} */ bytes) => event.ports[0].postMessage(bytes);
  event.waitUntil(countUncachedBytes(event.data).then(sendReply));
});
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.split(/[?#]/)[0].replace(worker.registration.scope, "");
  if (request.mode !== "navigate") event.respondWith(fetchAsset(request));
  else if (path === "" || path === "index.html") event.respondWith(fetchIndexHtml(request));
});
