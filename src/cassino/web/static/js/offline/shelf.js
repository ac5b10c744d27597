// The matches and results that this browser keeps. Python writes them: see offline/shelf.py.

const PREFIX = "cassino.offline.v1.";
const MOST_FINISHED = 50;

/**
 * @typedef {object} Kept
 * @property {string} id
 * @property {[string | null, string | null][]} seats the level and the given name of each
 * @property {string} played_at
 * @property {{game: string, home: string, level: string | null, round: number, scores: number[], over: boolean}} listing
 */

/** @returns {Record<string, string>} */
export function everything() {
  const own = Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX));
  return Object.fromEntries(own.map(([key, value]) => [key.slice(PREFIX.length), value]));
}

/** @param {string} key */
export function read(key) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/** @returns {Kept[]} the latest first */
export function keptMatches() {
  return Object.keys(everything())
    .filter((key) => key.startsWith("match."))
    .map((key) => ({ ...read(key), id: key.slice("match.".length) }))
    .filter(({ listing }) => listing)
    .sort((one, other) => other.played_at.localeCompare(one.played_at));
}

/**
 * False, with nothing stored, if another tab has changed any of it since `before`.
 * @param {Record<string, string>} changes
 * @param {Record<string, string | undefined>} before
 */
export function store(changes, before) {
  const keys = Object.keys(changes);
  if (keys.some((key) => localStorage.getItem(PREFIX + key) !== (before[key] ?? null))) return false;
  if (keys.some((key) => !before[key])) {
    const finished = keptMatches().filter(({ listing }) => listing.over);
    for (const { id } of finished.slice(MOST_FINISHED)) localStorage.removeItem(`${PREFIX}match.${id}`);
  }
  for (const key of keys) localStorage.setItem(PREFIX + key, changes[key]);
  return true;
}
