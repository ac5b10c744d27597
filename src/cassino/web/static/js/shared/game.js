/** The game that this page is about, as the server has marked it on the page. */

import { IS_OFFLINE } from "./place.js";

const { game = "", home = "/", principalHome = "/", usualRules = "" } = document.documentElement.dataset;
const A_YEAR = 365 * 24 * 60 * 60;

export { home, usualRules };

/**
 * The address of the daily or a page like it, which some games borrow from a relative.
 * @param {string} page as the first game has it
 */
export const sectionAt = (page) => principalHome.replace(/\/$/, "") + page;

/**
 * The name under which this game keeps a choice of its own. The first game's have no prefix.
 * @param {string} name
 */
export const ownSetting = (name) => (home === "/" ? name : `${game}.${name}`);

/** In a cookie, so that the server can lead to this game from pages that belong to none. */
export function rememberGame() {
  if (IS_OFFLINE) return;
  const remember = () => {
    // biome-ignore lint/suspicious/noDocumentCookie: Safari 16 and Firefox 115 have no Cookie Store.
    document.cookie = `cassino_game=${game}; path=/; samesite=lax; max-age=${home === "/" ? 0 : A_YEAR}`;
  };
  remember();
  addEventListener("pageshow", remember);
}
