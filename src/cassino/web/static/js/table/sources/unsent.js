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
 * @param {Unsent} unsent
 */
export function keepUnsent(id, unsent) {
  try {
    localStorage.setItem(keyOf(id), JSON.stringify(unsent));
  } catch {
    // The move is then kept only while the page is open.
  }
}

/**
 * Forget a move that has been answered, but not another that a second tab has kept since.
 * @param {string} id
 * @param {Unsent} answered
 */
export function forgetUnsent(id, { ply, move }) {
  const kept = unsentMove(id);
  if (kept && kept.ply === ply && kept.move === move) localStorage.removeItem(keyOf(id));
}
