// The service worker. It holds one whole version of the site, and the pages are written into it.
// Every other file has its contents' hash in its address, so no two versions can be mixed.

/** @type {{version: string, pages: Record<string, string>, needed: string[], later: string[]}} */
// @ts-expect-error `make site` writes this above.
const site = SITE;
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const PREFIX = `krypto ${scope} `;
const CACHE = PREFIX + site.version;

/** Files that an earlier version saved are kept, and not downloaded again. */
async function install() {
  const cache = await caches.open(CACHE);
  const files = [...site.needed, ...site.later].map(async (path) => {
    const kept = await caches.match(scope + path);
    const response = kept ?? (site.needed.includes(path) && (await fetchWhole(path)));
    if (response) await cache.put(scope + path, response);
  });
  await Promise.all(files);
  await worker.skipWaiting();
}

/** The version before this one is kept too, for a page that is still open on it. */
async function activate() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** Some hosts, and school filters, answer any address with a page. @param {Response} response */
const isFile = (response) => response.ok && !response.headers.get("Content-Type")?.includes("html");

/** @param {string} path */
async function fetchWhole(path) {
  const response = await fetch(scope + path);
  if (!isFile(response)) throw new Error(`${path} is missing, so this version is not installed.`);
  return response;
}

/** @param {FetchEvent} event @param {string} path */
async function respond(event, path) {
  const page = site.pages[path || "index.html"] ?? site.pages[`${path}.html`];
  if (page) return new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } });
  const kept = await caches.match(scope + path);
  if (kept) return kept;
  const response = await fetch(event.request);
  if (site.later.includes(path) && isFile(response)) {
    const copy = response.clone();
    event.waitUntil(caches.open(CACHE).then((cache) => cache.put(scope + path, copy)));
  }
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  if (event.request.method === "GET" && address.startsWith(scope))
    event.respondWith(respond(event, address.slice(scope.length)));
});
