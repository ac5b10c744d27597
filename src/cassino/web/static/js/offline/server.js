// What stands in for the server: it keeps the site's files, starts Python, and passes requests to it.
import { backOff } from "../shared/api.js";
import { el } from "../shared/dom.js";
import { HAS_SERVER, pageAt } from "../shared/place.js";
import { say } from "../shared/text.js";
import { cacheOf, current, keep } from "./keeping.js";
import { everything, store } from "./shelf.js";

const { lang: language, dataset } = document.documentElement;
const { release = "", pyodide = "", weights, suffix = "", home = "/" } = dataset;
export const SITE = new URL(".", location.href);
/** Not one of the failures that pass, so it is told at once. */
const BROKEN = 500;
const INSTALLING_MS = 20_000;

/**
 * Show that the game is on its way for as long as `work` takes.
 * @template Result
 * @param {(onProgress: (share: number) => void) => Promise<Result>} work
 */
export async function withProgress(work) {
  const bar = el("progress");
  const slip = el("label", "readying", say("Getting the game ready…"), bar);
  (document.querySelector("dialog[open]") ?? document.querySelector("main"))?.append(slip);
  try {
    return await work((share) => {
      if (share < 1) bar.value = share;
      else bar.removeAttribute("value");
    });
  } finally {
    slip.remove();
  }
}

/** Over plain HTTP and in some private windows there is none, and each page comes from the host. */
async function hasServiceWorker() {
  const address = HAS_SERVER ? "/service-worker.js" : "service-worker.js?exported";
  const { serviceWorker } = navigator;
  const registering = serviceWorker?.register(address).catch(() => undefined);
  if (serviceWorker?.controller) return true;
  return Boolean((await registering) && (await Promise.race([serviceWorker.ready, backOff(INSTALLING_MS)])));
}

/** A later release is fetched while this one is played. A failure leaves what was kept as it was. */
async function keepSite() {
  if (!(await hasServiceWorker())) return;
  if (!(await current(SITE))) {
    await withProgress((onProgress) => keep(SITE, suffix, pageAt(home), onProgress)).catch(() => {});
  } else if (document.getElementById("new-match")) keep(SITE, suffix, pageAt(home)).catch(() => {});
}

export const kept = keepSite();

/**
 * @param {Worker} worker
 * @param {unknown} message
 * @returns {Promise<string>}
 */
function tell(worker, message) {
  return new Promise((resolve, reject) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => (data.failure ? reject(new Error(data.failure)) : resolve(data.reply));
    worker.onerror = reject;
    worker.postMessage(message, [port2]);
  });
}

/** @type {Promise<Worker> | undefined} */
let python;

/** After a failure, the next call tries again. */
export function startPython() {
  python ??= kept.then(() =>
    withProgress(async () => {
      const worker = new Worker("/static/js/offline/python.js", { type: "module" });
      const files = {
        release: `${SITE}${release}/`,
        pyodide: `${SITE}${pyodide}/`,
        weights: `${SITE}${weights}`,
      };
      await tell(worker, { ...files, language, cache: cacheOf(SITE) }).catch((error) => {
        worker.terminate();
        python = undefined;
        throw error;
      });
      return worker;
    }),
  );
  return python;
}

/** @param {Record<string, unknown>} request */
async function ask(request) {
  const worker = await startPython();
  for (;;) {
    const before = everything();
    const { status, body, changes } = JSON.parse(
      await tell(worker, JSON.stringify({ ...request, kept: before })),
    );
    if (store(changes, before)) return new Response(JSON.stringify(body), { status });
  }
}

/** @param {unknown} error */
function refusal(error) {
  console.error(error);
  const sentence =
    error instanceof DOMException
      ? say("This browser won’t store a match. Allow this site to keep data, or free some space.")
      : python
        ? say("Something went wrong. Reload to see where your match stands.")
        : say("The game couldn’t start. It needs a connection the first time, and a recent browser.");
  return new Response(JSON.stringify({ error: sentence }), { status: BROKEN });
}

/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/**
 * Answer as `fetch` would. Requests go one at a time, so that each sees what the last has stored.
 * @param {string} method
 * @param {string} path
 * @param {unknown} body
 * @param {string} [bookmark]
 */
export function answer(method, path, body, bookmark) {
  const answered = queue.then(() => ask({ method, path, body, bookmark, language })).catch(refusal);
  queue = answered;
  return answered;
}
