// Without a worker, as over plain HTTP or in some private windows, only the offline page is missed.
addEventListener("load", () => navigator.serviceWorker?.register("/service-worker.js").catch(() => {}));
