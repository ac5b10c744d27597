import { sectionAt } from "./game.js";
import { say } from "./text.js";

const WORD_SHOWN_MS = 2000;

/**
 * Offer text to the device's share sheet, or else copy it. Call it from a tap.
 * @param {string} text
 * @returns {Promise<string>} a word to show, such as Copied
 */
export async function share(text) {
  if (navigator.share) {
    try {
      await navigator.share({ text });
      return say("Shared");
    } catch (error) {
      if (error instanceof DOMException && error.name === "AbortError") return say("Not shared");
    }
  }
  try {
    await navigator.clipboard.writeText(text);
    return say("Copied");
  } catch {
    return copyBySelecting(text) ? say("Copied") : say("Couldn't copy");
  }
}

/**
 * Share a daily's result with a link to the daily, and have the button say for a moment how that went.
 * @param {HTMLElement} button
 * @param {string} result
 */
export async function shareDaily(button, result) {
  button.dataset.label ??= button.textContent ?? "";
  button.textContent = await share(`${result}\n${location.origin}${sectionAt("/daily")}`);
  setTimeout(() => button.replaceChildren(button.dataset.label ?? ""), WORD_SHOWN_MS);
}

/**
 * A page served over plain HTTP, as on a home network, has neither of the newer ways.
 * @param {string} text
 */
function copyBySelecting(text) {
  const focused = document.activeElement;
  const field = document.createElement("textarea");
  Object.assign(field, { value: text, readOnly: true, className: "visually-hidden" });
  // Nothing outside an open dialog can be selected.
  (document.querySelector("dialog[open]") ?? document.body).append(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}
