// Where the page stands: on a server, or in the site that plays with none. See web/offline/pages.py.

const { offline, suffix, home = "/" } = document.documentElement.dataset;

export const IS_OFFLINE = offline !== undefined;
/** Whether there is a server at all, though it may be out of reach. */
export const HAS_SERVER = offline !== "exported";

/**
 * The address of a page, given the one that it has on a server. Offline, each game has its page for matches.
 * @param {string} path
 */
export function pageAt(path, gameHome = home) {
  if (!IS_OFFLINE || !path.startsWith("/")) return path;
  const match = path.match(/^\/match\/(\w+)$/)?.[1];
  const name = (match ? `${gameHome}/match` : path).split("/").filter(Boolean).join("-") || "index";
  return `${name}${suffix}.html${match ? `?at=${match}` : ""}`;
}
