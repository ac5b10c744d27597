// Keeping the site's files in the browser. static/offline/worker.js answers from them.
import { say } from "../shared/text.js";

const AT_ONCE = 6;

/** @typedef {{release: string, front: string, folders: string[]}} Current */

/** @param {URL} site its folder */
export const cacheOf = (site) => `cassino.kept ${site.pathname}`;

/**
 * What was last kept whole, if anything was.
 * @param {URL} site
 * @returns {Promise<Current | undefined>}
 */
export async function current(site) {
  const reply = await globalThis.caches?.match(site, { cacheName: cacheOf(site) }).catch(() => undefined);
  return reply?.json();
}

/** @param {URL} address */
async function fetched(address) {
  const reply = await fetch(address, { cache: "no-store" });
  if (!reply.ok) throw new Error(`${reply.status} for ${address}`);
  return reply;
}

/**
 * @param {Response} reply
 * @param {(bytes: number) => void} onBytes
 */
async function counted(reply, onBytes) {
  const parts = [];
  const reader = /** @type {ReadableStream} */ (reply.body).getReader();
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    parts.push(part.value);
    onBytes(part.value.length);
  }
  return new Blob(parts);
}

/**
 * Fetch whatever is lacking of the latest release. Only once all is there does it become the current one.
 * @param {URL} site
 * @param {string} suffix the language's
 * @param {string} front the page to open with no signal
 * @param {(share: number) => void} [onProgress]
 */
export async function keep(site, suffix, front, onProgress) {
  try {
    const { release, sizes } = await (await fetched(new URL(`files${suffix}.json`, site))).json();
    const cache = await caches.open(cacheOf(site));
    await fetchLacking(site, cache, release, sizes, onProgress);
    const before = await current(site);
    const folders = [...new Set(Object.keys(sizes).map((name) => name.split("/")[0]))];
    await cache.put(site, new Response(JSON.stringify({ release, front, folders })));
    // A page of the release before may still be open.
    if (before && before.release !== release) await prune(site, cache, [...folders, ...before.folders]);
  } catch (error) {
    throw new Error(
      error instanceof DOMException && error.name === "QuotaExceededError"
        ? say("This device has no room for the game. Free some space, and try again.")
        : say("The game couldn’t be fetched whole. Check your connection, and try again."),
      { cause: error },
    );
  }
}

/**
 * @param {URL} site
 * @param {Cache} cache
 * @param {string} release
 * @param {Record<string, number>} sizes
 * @param {(share: number) => void} [onProgress]
 */
async function fetchLacking(site, cache, release, sizes, onProgress) {
  const isPage = (/** @type {string} */ name) => !name.includes("/");
  const keyOf = (/** @type {string} */ name) =>
    new URL(isPage(name) ? `${release}/${name}` : name, site).href;
  const held = new Set((await cache.keys()).map(({ url }) => url));
  const lacking = Object.keys(sizes)
    .filter((name) => !held.has(keyOf(name)))
    .sort((one, other) => sizes[one] - sizes[other]);
  const total = lacking.reduce((sum, name) => sum + sizes[name], 0);
  let done = 0;
  const fetchNext = async () => {
    for (let name = lacking.pop(); name; name = lacking.pop()) {
      const reply = await fetched(new URL(name, site));
      const content = await counted(reply, (bytes) => {
        done += bytes;
        onProgress?.(Math.min(done / total, 1));
      });
      // A host may add to a page, which keeps its name from one release to the next.
      const isRight = isPage(name) ? (await content.text()).includes(release) : content.size === sizes[name];
      if (!isRight) throw new Error(`${name} is not that of ${release}`);
      await cache.put(keyOf(name), new Response(content, { headers: reply.headers }));
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, fetchNext)).finally(() => lacking.splice(0));
}

/**
 * @param {URL} site
 * @param {Cache} cache
 * @param {string[]} folders those to spare
 */
async function prune(site, cache, folders) {
  for (const { url } of await cache.keys()) {
    const [folder] = url.slice(site.href.length).split("/");
    if (url.endsWith(".memory") || (folder && !folders.includes(folder))) await cache.delete(url);
  }
}
