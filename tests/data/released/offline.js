// The service worker. It asks the server first, so that a new version shows at once, and keeps a
// copy of each file for when there is no server.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const CACHE = `lander ${worker.registration.scope}`;

const FILES =
  `./ index.html gamepads.js keyboard.js lander.png lander.svg lander.wasm link.js main.js
  manifest.json messages.js pointer.js program.js resolution.js screen.js sharing.js sound.js
  start.js store.js style.css`.split(/\s+/);

/** @param {FetchEvent} event */
async function answer(event) {
  const cache = await caches.open(CACHE);
  const { origin, pathname } = new URL(event.request.url);
  const key = origin + pathname;
  const fresh = await fetch(event.request).catch(() => Response.error());
  if (!fresh.ok) return (await cache.match(key)) ?? fresh;
  event.waitUntil(cache.put(key, fresh.clone()));
  return fresh;
}

// One by one, since a server need not answer for both "./" and "index.html".
async function keepAll() {
  const cache = await caches.open(CACHE);
  await Promise.allSettled(FILES.map((file) => cache.add(file)));
}

worker.addEventListener("install", (event) => event.waitUntil(keepAll()));

worker.addEventListener("fetch", (event) => {
  const { pathname } = new URL(event.request.url);
  if (FILES.some((file) => new URL(file, worker.registration.scope).pathname === pathname))
    event.respondWith(answer(event));
});
