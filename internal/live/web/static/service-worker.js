// Lets the umpire's page be reloaded with no network, where there are service workers.
// It is registered as /service-worker.js?version=V, once for each release.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const version = new URLSearchParams(worker.location.search).get("version");
const cacheName = `referee-${version}`;
const page = "/umpire";
/** How long a reload waits for a network that may be there in name only. */
const timeout = 3_000;

async function install() {
  const folder = `/assets/${version}/`;
  /** @type {string[]} */
  const files = await (await fetch(`${folder}files.json`)).json();
  const cache = await caches.open(cacheName);
  await cache.addAll([new Request(page, { cache: "no-cache" }), ...files.map((file) => folder + file)]);
  await worker.skipWaiting();
}

async function dropOtherReleases() {
  const others = (await caches.keys()).filter((name) => name.startsWith("referee-") && name !== cacheName);
  await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {RequestInfo} request */
function kept(request) {
  return caches.match(request, { cacheName, ignoreVary: true });
}

async function freshOrKeptPage() {
  const fresh = await fetch(page, { cache: "no-cache", signal: AbortSignal.timeout(timeout) })
    .catch(() => Response.error());
  return fresh.ok ? fresh : ((await kept(page)) ?? fresh);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = new URL(request.url).pathname;
  if (request.mode === "navigate" && path === page) {
    event.respondWith(freshOrKeptPage());
  } else if (path.startsWith("/assets/")) {
    event.respondWith(kept(request).then((file) => file ?? fetch(request)));
  }
});
