// "Keep for offline" on a server's front page. It is fetched only once that has been pressed.
import { whileBusy } from "../shared/busy.js";
import { part } from "../shared/dom.js";
import { sentenceOf } from "../shared/text.js";
import { cacheOf, current, keep } from "./keeping.js";

const SITE = new URL("/offline/", location.href);
const offer = part(document, "offline-offer");
const { suffix = "", front = "" } = offer.dataset;
const bar = /** @type {HTMLProgressElement} */ (part(offer, "progress"));
const problem = part(offer, "problem");

/** @param {boolean} isKept */
function draw(isKept) {
  part(offer, "keep").hidden = isKept;
  part(offer, "kept").hidden = !isKept;
}

export function keepNow() {
  return whileBusy(part(offer, "keep"), async () => {
    problem.textContent = "";
    bar.hidden = false;
    try {
      await keep(SITE, suffix, front, (share) => bar.setAttribute("value", String(share)));
      // Or a browser that runs short of room may throw out the game, and the matches with it.
      navigator.storage?.persist?.();
      draw(true);
      offer.querySelector("a")?.focus();
    } catch (error) {
      problem.textContent = sentenceOf(error);
    }
    bar.hidden = true;
  });
}

/** A copy that was asked for follows the site's releases, and the player's language. */
export async function keepUp() {
  if (!(await current(SITE))) return;
  draw(true);
  await keep(SITE, suffix, front).catch(() => {});
}

part(offer, "remove").addEventListener("click", async () => {
  await caches.delete(cacheOf(SITE));
  draw(false);
  part(offer, "keep").focus();
});
