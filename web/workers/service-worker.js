// Keeps one whole release for playing offline.
//
// Scripts and wasm live in a folder named after their contents, and only index.html says which
// folder is current. So no cache, ours or the host's, can pair one release's script with another's wasm.

const RELEASE = "{{release}}";
const FILES = "{{files}}".split(" ");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const site = new URL("./", location.href);
// Other sites can share the origin, as on GitHub Pages, so a cache's name starts with our path.
const CACHE = `${site.pathname} ${RELEASE}`;
const PATIENCE_MS = 4000;

/**
 * A cache that cannot be read must not keep the site from working online.
 * @param {Request | URL} request
 */
const kept = (request) => caches.match(request, { cacheName: CACHE }).catch(() => undefined);

/** @param {string} name */
const isOurs = (name) => name.startsWith(`${site.pathname} `);

/** Of the languages and fonts, only those that the player has needed, in this release or the last. */
async function wantedFiles() {
  const lists = await Promise.all((await caches.keys()).filter(isOurs).map(async (name) => (await caches.open(name)).keys()));
  const isInUse = (/** @type {string} */ file) => lists.flat().some(({ url }) => url.endsWith(file.slice(RELEASE.length)));
  return FILES.filter((file) => !file.includes("/extra/") || isInUse(file));
}

/** Fetches whatever the cache lacks. The page comes last, so that it is not there without its files. */
async function keepRelease() {
  const cache = await caches.open(CACHE);
  await Promise.all((await wantedFiles()).map(async (file) => (await cache.match(file)) ?? cache.add(file)));
  const index = await fetch(site, { cache: "no-cache" });
  if (!(await index.clone().text()).includes(RELEASE)) throw new Error("index.html is of another release");
  await cache.put(site, index);
}

async function dropOtherReleases() {
  const isOld = (/** @type {string} */ name) => isOurs(name) && name !== CACHE;
  await Promise.all((await caches.keys()).filter(isOld).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * The page comes from the network when it can, so that a new deployment shows at once.
 * @param {Request} request
 */
async function freshPage(request) {
  /** @type {Promise<undefined>} */
  const tooSlow = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const network = fetch(request, { cache: "no-cache" });
  const response = await Promise.race([network.catch(() => undefined), tooSlow]);
  return response?.ok ? response : ((await kept(site)) ?? network);
}

worker.addEventListener("install", (event) => event.waitUntil(keepRelease().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
// Each page names its release once it has loaded. Offline this fails, and the next visit tries again.
worker.addEventListener("message", (event) => event.data === RELEASE && event.waitUntil(keepRelease().catch(() => {})));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const isPage = [site.pathname, `${site.pathname}index.html`].includes(new URL(request.url).pathname);
  event.respondWith(isPage ? freshPage(request) : kept(request).then((response) => response ?? fetch(request)));
});
