// The service worker. The build writes it to sw.js, after a line that defines RELEASE.
//
// Each file is stored under its address and its hash. So a release reads only its own files,
// an unchanged file is never downloaded again, and a download that broke off picks up where it was.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = worker.registration.scope;
const PUBLISHED = `table-rulings ${ROOT}`;
const CACHE = RELEASE.live ? `${PUBLISHED} live` : PUBLISHED;
const DOWNLOADS_AT_ONCE = 4;
const PYTHON_STARTING = `table-rulings python starting ${ROOT}`;

/** @type {Set<string>} Pages that a reader has found newer on the host, and is about to reload. */
const renewed = new Set();

worker.addEventListener("install", (event) =>
  event.waitUntil(fill().then(() => worker.skipWaiting())),
);
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => {
  const reply = (/** @type {boolean} */ isWhole) => () => event.source?.postMessage(isWhole);
  event.waitUntil(fill().then(reply(true), reply(false)));
});
worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(ROOT) && !url.includes("/livereload/")) {
    event.respondWith(respond(event.request));
  }
});

/** @param {string} path */
function keyOf(path) {
  return `${ROOT}${path}?${encodeURIComponent(RELEASE.files[path])}`;
}

/** Downloads whichever of this release's files are not yet saved. */
async function fill() {
  const cache = await caches.open(CACHE);
  const saved = new Set((await cache.keys()).map(({ url }) => url));
  const missing = Object.keys(RELEASE.files).filter((path) => !saved.has(keyOf(path)));
  const saveTheRest = async () => {
    for (let path = missing.pop(); path !== undefined; path = missing.pop()) {
      // A page holds this lock while its reader waits for a first answer.
      await navigator.locks?.request(PYTHON_STARTING, () => {});
      await cache.put(keyOf(path), await download(path));
    }
  };
  await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, saveTheRest));
}

/**
 * The hash check fails the install if the host is midway through a deploy.
 * @param {string} path
 */
async function download(path) {
  // `serve` adds a script to each page, so its hashes don't hold.
  const integrity = RELEASE.live ? "" : RELEASE.files[path];
  const response = await fetch(ROOT + path, {
    integrity,
    priority: "low",
    cache: RELEASE.live ? "default" : "force-cache",
  }).catch(() => fetch(ROOT + path, { integrity, cache: "reload" }));
  if (!response.ok) throw new Error(`${path} answered ${response.status}`);
  // Some hosts redirect to tidier addresses, and a browser refuses a redirected answer for a page.
  return response.redirected ? new Response(response.body, response) : response;
}

async function activate() {
  const cache = await caches.open(CACHE);
  const wanted = new Set(Object.keys(RELEASE.files).map(keyOf));
  const outdated = (await cache.keys()).filter(({ url }) => !wanted.has(url));
  await Promise.all(outdated.map((request) => cache.delete(request)));
  await worker.clients.claim();
  // A built site was once served at the address that `serve` has now. Replace its pages.
  if (RELEASE.live && (await caches.delete(PUBLISHED))) {
    for (const page of await worker.clients.matchAll({ type: "window" })) page.navigate(page.url);
  }
}

/** @param {Request} request */
async function respond(request) {
  const url = new URL(request.url);
  const path = (url.origin + url.pathname).slice(ROOT.length).replace(/(^|\/)index\.html$/, "$1");
  const saved = await savedCopy(path);
  const wantsHost = isForHost(request, path);
  if (saved && !wantsHost) return saved;
  try {
    return await fetch(request, RELEASE.live ? { cache: "no-store" } : undefined);
  } catch (error) {
    if (saved) return saved;
    if (request.mode !== "navigate") throw error;
    if (`${path}/` in RELEASE.files) return Response.redirect(`${ROOT}${path}/${url.search}`);
    const headers = { "Content-Type": "text/html; charset=utf-8" };
    return new Response(RELEASE.notFound, { status: 404, headers });
  }
}

/**
 * Whether to ask the host first. A script does so with `cache: "reload"`, and the next load of
 * that page then comes from the host too.
 * @param {Request} request
 * @param {string} path
 */
function isForHost(request, path) {
  if (RELEASE.live) return true;
  if (request.mode === "navigate") return renewed.delete(path);
  if (request.cache === "reload") renewed.add(path);
  return request.cache === "reload";
}

/** @param {string} path */
function savedCopy(path) {
  return path in RELEASE.files ? caches.match(keyOf(path), { cacheName: CACHE }) : undefined;
}
