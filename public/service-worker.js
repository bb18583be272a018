// Serves one whole build from a cache. The build step puts `BUILD` in front of this file.

const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// Copies of the app on other sub-paths share the origin's caches.
const CACHE_PREFIX = `ninefold ${scope.registration.scope} `;
const CACHE = CACHE_PREFIX + BUILD.version;
const PAGE = new URL("./", location.href);
// The manifest's share target. Its cache is apart from the builds', so that an update keeps it.
const SHARE = new URL("share", PAGE);
const SHARE_CACHE = `ninefold-share ${scope.registration.scope}`;

/**
 * Fails unless every file arrives and belongs to this build; the previous one then stays.
 * @returns {Promise<void>}
 */
async function download() {
  const page = await fetch(PAGE, { cache: "reload" });
  const html = await page.text();
  // Some hosts add to the HTML that they serve, so the page is known by its stamp.
  if (!page.ok || !html.includes(BUILD.version)) {
    throw new Error("The page belongs to another build");
  }
  const cache = await caches.open(CACHE);
  const files = Object.entries(BUILD.files);
  await cache.addAll(
    files.map(([file, integrity]) => new Request(file, { cache: "reload", integrity })),
  );
  await cache.put(PAGE, new Response(html, { headers: page.headers }));
}

/** @returns {Promise<void>} */
async function takeOver() {
  const names = await caches.keys();
  const outdated = names.filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(outdated.map((name) => caches.delete(name)));
  await scope.clients.claim();
}

/**
 * Keeps what another app has shared, and sends the browser on to the page.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function keepShare(request) {
  const cache = await caches.open(SHARE_CACHE);
  await cache.put(SHARE, new Response(await request.formData()));
  return Response.redirect(PAGE, 303);
}

/**
 * Gives it to the first page that asks. `src/platform/share.rs` is the other end.
 * @returns {Promise<Response>}
 */
async function handOverShare() {
  const kept = await caches.match(SHARE, { cacheName: SHARE_CACHE });
  if (!kept) {
    return new Response(null, { status: 204 });
  }
  const form = await kept.formData();
  await caches.delete(SHARE_CACHE);
  return new Response(form);
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function serve(request) {
  if (request.url === SHARE.href) {
    return request.method === "POST" ? keepShare(request) : handOverShare();
  }
  const isPage = new URL(request.url).pathname === `${PAGE.pathname}index.html`;
  const options = { cacheName: CACHE, ignoreSearch: true, ignoreVary: true };
  return (await caches.match(isPage ? PAGE : request, options)) ?? fetch(request);
}

scope.addEventListener("install", (event) => event.waitUntil(download()));
scope.addEventListener("activate", (event) => event.waitUntil(takeOver()));
scope.addEventListener("fetch", (event) => event.respondWith(serve(event.request)));

// An update waits until the user agrees, or an old page would start the new solver.
scope.addEventListener("message", (event) => {
  if (event.data === "activate") {
    event.waitUntil(scope.skipWaiting());
  }
});
