// Without a worker, as over plain HTTP or in some private windows, only the offline page is missed.
addEventListener("load", () => navigator.serviceWorker?.register("/service-worker.js").catch(() => {}));

const offer = document.querySelector("[data-part=offline-offer]");
if (offer instanceof HTMLElement && navigator.serviceWorker) {
  offer.hidden = false;
  offer
    .querySelector("button")
    ?.addEventListener("click", async () => (await import("../offline/offer.js")).keepNow());
  caches
    .has("cassino.kept /offline/")
    .then(async (has) => has && (await import("../offline/offer.js")).keepUp());
}
