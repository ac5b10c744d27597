// The game that is being entered, kept in this browser so that nothing is lost with the page.

export const KEY = "cassino.entry.v1";

/**
 * `entered` has each opening table, hand and move so far. `picked` are the cards of the next, until it is whole.
 * @typedef {{fields: Record<string, string>, entered: string[], picked: string[]}} Game
 */

/** @returns {Game | null} */
export function savedGame() {
  try {
    const { fields, entered, picked } = JSON.parse(localStorage.getItem(KEY) ?? "");
    return { fields: { ...fields }, entered: entered.map(String), picked: picked.map(String) };
  } catch {
    return null; // There is none, or storage is blocked or holds junk.
  }
}

/**
 * @param {Game} game
 * @returns {boolean} whether it could be
 */
export function save(game) {
  try {
    localStorage.setItem(KEY, JSON.stringify(game));
    return true;
  } catch {
    return false;
  }
}
