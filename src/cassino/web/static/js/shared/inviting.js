/** The fields of templates/shared/inviting.html. */

import { request } from "./api.js";
import { share } from "./share.js";
import { say } from "./text.js";

const WORD_SHOWN_MS = 2000;

/**
 * Keep the name that a visitor has typed, if they were asked for one. A newcomer gets their cookie by this:
 * if it came only with what they join, and that reply were lost, a second try would join a second player.
 */
export async function saveName() {
  const field = document.getElementById("own-name");
  if (!(field instanceof HTMLInputElement)) return;
  const typed = field.value.trim();
  // They may have become someone in another tab.
  if (!typed && (await request("GET", "/api/me").catch(unlessNewcomer))) return;
  await request("PUT", "/api/me", { name: typed || field.placeholder });
}

/** @param {{status?: number}} error */
function unlessNewcomer(error) {
  if (error.status !== 403) throw error;
}

/** Make the page's link field work, if it has one. */
export function offerLink() {
  const [link, button] = [document.getElementById("link"), document.getElementById("share")];
  if (!(link instanceof HTMLInputElement && button)) return;
  const hasSheet = "share" in navigator;
  const label = hasSheet ? say("Share") : say("Copy");
  button.textContent = label;
  button.addEventListener("click", async () => {
    button.textContent = await share(hasSheet ? `${button.dataset.words}\n${link.value}` : link.value);
    setTimeout(() => button.replaceChildren(label), WORD_SHOWN_MS);
  });
  link.addEventListener("focus", () => link.select());
}
