// A worker, since a hidden page's own timers may fire only once a minute, and its player would seem away.
setInterval(() => postMessage(null), 3000);
