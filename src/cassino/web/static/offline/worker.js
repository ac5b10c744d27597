/** Keeps the offline page, and nothing else: the game's code and the API always come from the server. */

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
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll([PAGE, ...PARTS])));
});

worker.addEventListener("activate", (/** @type {Stage} */ event) => {
  // With preloading, a page is asked for while the worker is still waking.
  event.waitUntil(Promise.resolve(worker.registration.navigationPreload?.enable()));
});

worker.addEventListener("fetch", (/** @type {Fetch} */ event) => {
  const { pathname } = new URL(event.request.url);
  if (pathname.startsWith("/api/")) return;
  if (event.request.mode === "navigate") event.respondWith(fetchOrElse(event, PAGE));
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
 * @param {Fetch} event
 * @param {string} kept what to show if the server can't be reached
 */
async function fetchOrElse(event, kept) {
  try {
    return (await event.preloadResponse) ?? (await fetch(event.request));
  } catch {
    return (await caches.match(kept, { ignoreVary: true })) ?? Response.error();
  }
}
