// The service worker. At each visit it fetches the page and the site's files that it names. Only
// when it has every file does that become the kept copy. The visit is then served from the kept copy.
// The game, the inspector and the tour each have one of these.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const HOME = worker.registration.scope;
const CACHE = `lander site ${HOME}`;
const CACHE_OF_1_0 = `lander ${HOME}`;

// After this the visit goes ahead with the copy from before, and the fetching goes on.
const PATIENCE_MILLISECONDS = 1500;

/** @param {string} address */
const afresh = (address) => new Request(address, { cache: "no-cache" });

// A host may add links and scripts of its own to the page. Those are not kept, or waited for.
const OWN_FILE = /\/(version-\w+\/.+|lander\.(svg|png)|manifest\.json)$/;

/** @param {string} address */
const isOwn = (address) => address.startsWith(`${location.origin}/`) && OWN_FILE.test(address);

/** @param {string} link */
function resolved(link) {
  try {
    return new URL(link, HOME).href;
  } catch {
    return "";
  }
}

/** @param {Response | undefined} page */
async function linksOf(page) {
  const links = ((await page?.clone().text()) ?? "").matchAll(
    /<(?:link|script)\b[^>]*\s(?:href|src)=["']?([^"'\s>]+)/g,
  );
  return [...new Set([...links].map(([, link]) => resolved(link)))];
}

/** @param {Response | undefined} page */
const filesOf = async (page) => (await linksOf(page)).filter(isOwn);

// A server need not answer for both "./" and "index.html". A redirected answer cannot be given to
// a later visit as it is, so the page is copied.
async function fetchPage() {
  let page = await fetch(afresh(HOME));
  const isOurs = async () => page.ok && (await filesOf(page)).some((file) => /\.wasm$/.test(file));
  if (!(await isOurs())) page = await fetch(afresh("index.html"));
  if (!(await isOurs())) throw new Error("the server does not have the page.");
  return new Response(await page.blob(), { headers: page.headers });
}

// The version before stays too, as a tab may be loading it.
async function renew() {
  const cache = await caches.open(CACHE);
  const page = await fetchPage();
  const files = await filesOf(page);
  await cache.addAll(files.map(afresh));
  const wanted = [HOME, ...files, ...(await filesOf(await cache.match(HOME)))];
  await cache.put(HOME, page);
  for (const { url } of await cache.keys()) if (!wanted.includes(url)) await cache.delete(url);
}

/** @param {FetchEvent} event */
async function answerVisit(event) {
  const renewal = caches.delete(CACHE_OF_1_0).then(renew);
  event.waitUntil(renewal.catch(() => undefined));
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS));
  const failure = await Promise.race([renewal, patience]).catch((error) => error);
  const fromServer = () => fetch(event.request, { cache: "no-cache" });
  const kept = await keptCopy(HOME);
  // With no room for a new copy, the old one would be served for ever.
  if (kept && failure?.name === "QuotaExceededError") return fromServer().catch(() => kept);
  return kept ?? fromServer();
}

/** @param {string} address */
const keptCopy = (address) => caches.match(address, { ignoreVary: true }).catch(() => undefined);

// These headers let a page share memory with its workers, whose scripts need them too.
/** @param {Response} response */
function isolated(response) {
  if (!response.ok) return response;
  const headers = new Headers(response.headers);
  headers.set("Cross-Origin-Opener-Policy", "same-origin");
  headers.set("Cross-Origin-Embedder-Policy", "require-corp");
  return new Response(response.body, { headers });
}

/**
 * The headers would block what a host adds from another origin, and any of our own files that it
 * has moved to one and so cannot be kept. They do nothing for a page in a frame.
 * @param {FetchEvent} event
 */
async function answerIsolating(event) {
  const page = await answerVisit(event);
  const isAllHere = (await linksOf(page)).every((link) => link.startsWith(`${location.origin}/`));
  const isHarmless =
    isAllHere && event.request.destination === "document" && (await keptCopy(HOME));
  return isHarmless ? isolated(page) : page;
}

worker.addEventListener("install", (event) => {
  worker.skipWaiting();
  event.waitUntil(renew().catch(() => undefined));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.replace(/[?#].*/, "");
  if (address === HOME || address === `${HOME}index.html`)
    event.respondWith(answerIsolating(event));
  else if (request.method === "GET" && request.mode !== "navigate" && isOwn(address))
    event.respondWith(
      keptCopy(address)
        .then((kept) => kept ?? fetch(request))
        .then(isolated),
    );
});
