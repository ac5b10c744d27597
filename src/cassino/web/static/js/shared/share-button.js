import { share } from "./share.js";
import { say } from "./text.js";

const SHARED_MS = 2000;

/**
 * Make a Share button work. It says for a moment how that went.
 * @param {HTMLElement} button
 * @param {() => string} text
 */
export function shareOnTap(button, text) {
  button.addEventListener("click", async () => {
    button.textContent = await share(text());
    setTimeout(() => button.replaceChildren(say("Share")), SHARED_MS);
  });
}
