// Caches one complete release for offline play.
//
// Scripts and wasm live in a folder named after their contents, and only index.html says which
// folder is current. So no cache, ours or the host's, can pair one release's script with another's wasm.

const RELEASE = "{{release}}";
const FILES = "{{files}}".split(" ");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const site = new URL("./", location.href);
// Other sites can share the origin, as on GitHub Pages, so a cache's name starts with our path.
const CACHE = `${site.pathname} ${RELEASE}`;
const NETWORK_TIMEOUT_MS = 4000;

/**
 * Looks a request up in the cache. Errors count as a miss, so that a broken cache cannot stop online play.
 * @param {Request | URL} request
 */
const fromCache = (request) => caches.match(request, { cacheName: CACHE }).catch(() => undefined);

/** @param {string} name */
const isOwnCache = (name) => name.startsWith(`${site.pathname} `);

/** The files to cache. The extras are included only if this release or the previous one has cached them. */
async function filesToCache() {
  const lists = await Promise.all((await caches.keys()).filter(isOwnCache).map(async (name) => (await caches.open(name)).keys()));
  const isInUse = (/** @type {string} */ file) => lists.flat().some(({ url }) => url.endsWith(file.slice(RELEASE.length)));
  return FILES.filter((file) => !file.includes("/extra/") || isInUse(file));
}

/** Fetches the files that the cache lacks. index.html comes last, so that it is never cached without its files. */
async function cacheRelease() {
  const cache = await caches.open(CACHE);
  await Promise.all((await filesToCache()).map(async (file) => (await cache.match(file)) ?? cache.add(file)));
  const index = await fetch(site, { cache: "no-cache" });
  if (!(await index.clone().text()).includes(RELEASE)) throw new Error("index.html is of another release");
  await cache.put(site, index);
}

async function dropOtherReleases() {
  const isOld = (/** @type {string} */ name) => isOwnCache(name) && name !== CACHE;
  await Promise.all((await caches.keys()).filter(isOld).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * The page comes from the network when it can, so that a new deployment shows at once. A redirect or a 404 is an answer
 * too: the site has moved.
 * @param {Request} request
 */
async function fetchPage(request) {
  /** @type {Promise<undefined>} */
  const tooSlow = new Promise((resolve) => setTimeout(resolve, NETWORK_TIMEOUT_MS));
  const network = fetch(request, { cache: "no-cache" });
  const response = await Promise.race([network.catch(() => undefined), tooSlow]);
  return response && response.status < 500 ? response : ((await fromCache(site)) ?? network);
}

worker.addEventListener("install", (event) => event.waitUntil(cacheRelease().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
// Each page posts its release after loading, to refill the cache. Offline this fails, and the next visit tries again.
worker.addEventListener("message", (event) => event.data === RELEASE && event.waitUntil(cacheRelease().catch(() => {})));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const isPage = [site.pathname, `${site.pathname}index.html`].includes(new URL(request.url).pathname);
  event.respondWith(isPage ? fetchPage(request) : fromCache(request).then((response) => response ?? fetch(request)));
});
