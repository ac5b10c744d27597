// "Keep for offline" on a server's front page. It is fetched only once that has been pressed.
import { part } from "../shared/dom.js";
import { sentenceOf } from "../shared/text.js";
import { cacheOf, current, keep } from "./keeping.js";

const SITE = new URL("/offline/", location.href);
const offer = part(document, "offline-offer");
const { suffix = "", front = "" } = offer.dataset;
const bar = /** @type {HTMLProgressElement} */ (part(offer, "progress"));
const problem = part(offer, "problem");

export async function keepNow() {
  if (offer.dataset.state === "fetching") return;
  offer.dataset.state = "fetching";
  problem.textContent = "";
  try {
    await keep(SITE, suffix, front, (share) => bar.setAttribute("value", String(share)));
    offer.dataset.state = "kept";
    offer.querySelector("a")?.focus();
    navigator.storage?.persist?.();
  } catch (error) {
    offer.dataset.state = "offered";
    problem.textContent = sentenceOf(error);
  }
}

/** A copy that was asked for follows the site's releases, and the player's language. */
export async function keepUp() {
  if (!(await current(SITE))) return;
  offer.dataset.state = "kept";
  await keep(SITE, suffix, front).catch(() => {});
}

part(offer, "remove").addEventListener("click", async () => {
  await caches.delete(cacheOf(SITE));
  offer.dataset.state = "offered";
  offer.querySelector("button")?.focus();
});
