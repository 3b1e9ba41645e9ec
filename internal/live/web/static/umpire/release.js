// Keeps a copy of this page on the device, and keeps that copy current.

const version = document.documentElement.dataset.version;

export async function keepPageCurrent() {
  // This also renews the copy in the browser's cache, which is all that plain HTTP has.
  const reply = await fetch(location.pathname, { cache: "no-cache" }).catch(() => undefined);
  await reply?.blob().catch(() => undefined);
  const served = reply?.headers.get("Referee-Pages");
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  // Reloading only once keeps servers of two releases from making a loop.
  if (served && served !== version && arrival?.type !== "reload") location.reload();
  else if (served) await installWorker();
}

async function installWorker() {
  const address = `/service-worker.js?version=${version}`;
  const policy = globalThis.trustedTypes?.createPolicy("service-worker", { createScriptURL: () => address });
  // It is refused under a self-signed certificate, and the page then does without.
  await navigator.serviceWorker?.register(policy?.createScriptURL(address) ?? address, { scope: location.pathname })
    .catch(() => undefined);
}
