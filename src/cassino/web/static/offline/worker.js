// Keeps the offline page, and answers for the site that needs no server once js/offline/keeping.js has kept it.
// A server's own code and its API always come from the server.

const IS_EXPORTED = location.search === "?exported";
const SITE = new URL(IS_EXPORTED ? "." : "offline/", location.href);
const WEAK_SIGNAL_MS = 6000;
/** What a proxy answers for a server that is down. */
const AWAY = [502, 503, 504];
const CACHE = "cassino.offline";
const PAGE = "/offline";
const PARTS = [
  "/static/offline/page.css",
  "/static/offline/page.js",
  "/static/img/icon.svg",
  "/static/fonts/text.woff2",
  "/static/fonts/heading.woff2",
];

// The types of workers can't be loaded beside those of pages.
const worker = /** @type {any} */ (self);
/** @typedef {{waitUntil: (work: Promise<unknown>) => void}} Stage */
/** @typedef {{request: Request, preloadResponse?: Promise<Response | undefined>, respondWith: (reply: Promise<Response>) => void}} Fetch */

worker.addEventListener("install", (/** @type {Stage} */ event) => {
  worker.skipWaiting();
  if (!IS_EXPORTED) event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll([PAGE, ...PARTS])));
});

worker.addEventListener("activate", (/** @type {Stage} */ event) => {
  event.waitUntil(worker.clients.claim());
  // With preloading, a page is asked for while the worker is still waking.
  if (!IS_EXPORTED) event.waitUntil(Promise.resolve(worker.registration.navigationPreload?.enable()));
});

worker.addEventListener("fetch", (/** @type {Fetch} */ event) => {
  const { pathname } = new URL(event.request.url);
  if (event.request.url.startsWith(SITE.href)) event.respondWith(keptOrFetched(event));
  else if (IS_EXPORTED || pathname.startsWith("/api/")) return;
  else if (event.request.mode === "navigate") event.respondWith(pageOrGame(event));
  else if (PARTS.includes(pathname)) event.respondWith(fetchOrElse(event, pathname));
});

// A tap on a notification, which names its match, brings that tab forward.
worker.addEventListener("notificationclick", (/** @type {Stage & {notification: Notification}} */ event) => {
  const { data: match } = event.notification;
  event.notification.close();
  /** @param {{url: string, focus: () => Promise<unknown>}[]} tabs */
  const show = (tabs) =>
    tabs.find(({ url }) => url.endsWith(match))?.focus() ?? worker.clients.openWindow(`/match/${match}`);
  event.waitUntil(worker.clients.matchAll({ type: "window", includeUncontrolled: true }).then(show));
});

/**
 * Nothing, if the server can't be reached or is down.
 * @param {Fetch} event
 */
async function fromTheServer({ request, preloadResponse }) {
  try {
    const reply = (await preloadResponse) ?? (await fetch(request));
    return AWAY.includes(reply.status) ? undefined : reply;
  } catch {
    return undefined;
  }
}

/**
 * @param {Fetch} event
 * @param {string} kept what to show if the server gives nothing
 */
async function fetchOrElse(event, kept) {
  return (await fromTheServer(event)) ?? (await caches.match(kept, { ignoreVary: true })) ?? Response.error();
}

/** @param {URL | string} address */
const keptAt = (address) =>
  caches.match(address, { cacheName: `cassino.kept ${SITE.pathname}`, ignoreVary: true });

/**
 * The last release that was kept whole.
 * @returns {Promise<{release: string, front: string} | undefined>}
 */
const current = async () => (await keptAt(SITE))?.json();

/**
 * @param {{front: string}} kept
 * @param {string} from where the player was going
 */
const frontPage = ({ front }, from) => Response.redirect(`${SITE}${front}?${new URLSearchParams({ from })}`);

/** @param {Fetch} event */
async function keptOrFetched({ request, preloadResponse }) {
  if (request.mode !== "navigate") return (await keptAt(request.url)) ?? fetch(request);
  const preloaded = preloadResponse?.catch(() => undefined);
  const kept = await current();
  if (!kept) return (await preloaded) ?? fetch(request);
  const name = new URL(request.url).pathname.slice(SITE.pathname.length);
  if (!name && kept.front !== "index.html") return Response.redirect(SITE + kept.front);
  // Some hosts take the ending off a page's address.
  const page = await keptAt(`${SITE}${kept.release}/${name.replace(/\.html$/, "") || "index"}.html`);
  return page ?? (await preloaded) ?? fetch(request).catch(() => frontPage(kept, "/"));
}

/**
 * A server's page. With no signal, or the server down, it is the kept game, or else the page that waits.
 * @param {Fetch} event
 */
async function pageOrGame(event) {
  const kept = event.request.method === "GET" && (await current());
  if (!kept) return fetchOrElse(event, PAGE);
  const { pathname, search } = new URL(event.request.url);
  // The app opens at the front page, where a signal too weak to use is as bad as none.
  const patience = new Promise((resolve) => pathname === "/" && setTimeout(resolve, WEAK_SIGNAL_MS));
  return (await Promise.race([fromTheServer(event), patience])) ?? frontPage(kept, pathname + search);
}
