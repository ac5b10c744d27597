// A move that the server has not yet answered, kept so that it outlives a reload or a closed tab.

/** @typedef {{ply: number, move: string}} Unsent */

/** @param {string} id */
const keyOf = (id) => `cassino.unsent.v1.${id}`;

/**
 * @param {string} id
 * @returns {Unsent | null}
 */
export function unsentMove(id) {
  try {
    return JSON.parse(localStorage.getItem(keyOf(id)) ?? "null");
  } catch {
    return null; // Storage is blocked, or holds junk.
  }
}

/**
 * @param {string} id
 * @param {Unsent | null} unsent null to forget it
 */
export function keepUnsent(id, unsent) {
  try {
    if (unsent) localStorage.setItem(keyOf(id), JSON.stringify(unsent));
    else localStorage.removeItem(keyOf(id));
  } catch {
    // The move is then kept only while the page is open.
  }
}
