/** The seed hash that this browser first saw in each recent match, so that a server can't swap it later. */

const KEY = "cassino.hashes.v1";
const MATCHES_KEPT = 500;

/** @typedef {{id: string, hash: string, ply: number}} Seen */

/** @returns {Seen[]} */
function readAll() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "[]").filter((/** @type {Seen} */ seen) => seen?.hash);
  } catch {
    return []; // Storage is blocked, or holds junk.
  }
}

/** @param {string} id */
export function seenHash(id) {
  return readAll().find((seen) => seen.id === id);
}

/** @param {Seen} seen */
export function rememberHash(seen) {
  if (seenHash(seen.id)) return;
  try {
    localStorage.setItem(KEY, JSON.stringify([...readAll(), seen].slice(-MATCHES_KEPT)));
  } catch {
    // The verify page then says that this browser kept no hash.
  }
}
