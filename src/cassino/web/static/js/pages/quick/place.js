// The place in the queue that a tab carries to a match against the computer, and on to its rematch.

const KEY = "cassino.queue.v1";
/** A tab that has been elsewhere for longer has stopped looking. */
const CARRIED_MS = 30_000;

/** @param {string | null} id of the quick match that waits; null forgets it */
export function carryPlace(id) {
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ id, at: Date.now() }));
  } catch {
    // Storage is blocked, so only the address carries it, and to one match.
  }
}

/** @returns {string | null} */
export function carriedPlace() {
  try {
    const { id, at } = JSON.parse(sessionStorage.getItem(KEY) ?? "");
    return Date.now() - at < CARRIED_MS ? id : null;
  } catch {
    return new URLSearchParams(location.search).get("queue");
  }
}
